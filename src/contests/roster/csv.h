/* CSV as spreadsheets write and read it. */
#pragma once

#include "support/error.h"
#include "support/span.h"

enum { MAX_COLUMNS = 1000 };

/* Set `rest` and `separator`; the other fields start as zero. */
typedef struct {
    Span rest;
    char separator;
    unsigned line; /* Where the last row began, from 1. */
    unsigned lines_read;
    Text cells[MAX_COLUMNS]; /* Of the last row, trimmed. */
    unsigned width;
    unsigned count; /* How many cells the last row has, not counting empty ones at its end. */
} CsvReader;

/* Reads the next row. Call it only while `rest` is not empty. */
bool csv_read_row(CsvReader *reader, Error *error);

/* A cell of the last row, or "" if the row has no such column. */
static inline const char *csv_cell(const CsvReader *row, unsigned column) {
    return column < row->count ? text_string(&row->cells[column]) : "";
}

void csv_reader_free(CsvReader *reader);

/* Adds text as one cell that no spreadsheet takes for a formula. */
void csv_write_text(Text *csv, const char *text);
