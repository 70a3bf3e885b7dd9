#include "roster/csv.h"

#include <string.h>

static char peek(const CsvReader *reader) {
    return (char)(reader->rest.length > 0 ? *reader->rest.start : '\n');
}

static char take(CsvReader *reader) {
    char byte = peek(reader);
    if (reader->rest.length > 0) {
        reader->rest = (Span){reader->rest.start + 1, reader->rest.length - 1};
    }
    reader->lines_read +=
        byte == '\n' || (byte == '\r' && (reader->rest.length == 0 || peek(reader) != '\n'));
    return byte;
}

static bool ends_cell(const CsvReader *reader) {
    return peek(reader) == reader->separator || peek(reader) == '\n' || peek(reader) == '\r';
}

static void skip_spaces(CsvReader *reader) {
    while (peek(reader) == ' ') {
        take(reader);
    }
}

static bool read_quoted(CsvReader *reader, Text *cell, Error *error) {
    for (take(reader); reader->rest.length > 0;) {
        char byte = take(reader);
        if (byte == '"' && peek(reader) != '"') {
            return true;
        }
        text_add_bytes(cell, &(char){(char)(byte == '"' ? take(reader) : byte)}, 1);
    }
    return refuse(error, "a quotation mark is never closed");
}

static bool read_cell(CsvReader *reader, Text *cell, Error *error) {
    Text raw = {0};
    skip_spaces(reader);
    Span start = reader->rest;
    bool ok = peek(reader) != '"' || read_quoted(reader, &raw, error);
    skip_spaces(reader);
    /* If text follows the closing quote, as in `"my bot" --fast`, the quotes are part of the cell.
     */
    if (ok && !ends_cell(reader)) {
        while (!ends_cell(reader)) {
            take(reader);
        }
        text_clear(&raw);
        text_add_bytes(&raw, start.start, start.length - reader->rest.length);
    }
    Span trimmed = span_trim((Span){text_string(&raw), raw.length});
    text_clear(cell);
    text_add_bytes(cell, trimmed.start, trimmed.length);
    text_fail(cell, raw.status);
    text_free(&raw);
    return ok && succeeded(cell->status, error);
}

bool csv_read_row(CsvReader *reader, Error *error) {
    reader->line = reader->lines_read + 1;
    reader->count = 0;
    char end = reader->separator;
    for (unsigned column = 0; end == reader->separator; column++) {
        if (column == MAX_COLUMNS) {
            return refuse(error, "too many columns: the limit is %d", MAX_COLUMNS);
        }
        if (!read_cell(reader, &reader->cells[column], error)) {
            return false;
        }
        reader->count = reader->cells[column].length > 0 ? column + 1 : reader->count;
        reader->width = column + 1;
        end = take(reader);
    }
    if (end == '\r' && peek(reader) == '\n') {
        take(reader);
    }
    return true;
}

void csv_reader_free(CsvReader *reader) {
    for (unsigned column = 0; column < MAX_COLUMNS; column++) {
        text_free(&reader->cells[column]);
    }
}

void csv_write_text(Text *csv, const char *text) {
    char first = text[strspn(text, " ")];
    text_add(csv, first && strchr("=+-@\t\r", first) ? "\"'" : "\"");
    for (; *text; text++) {
        text_add_bytes(csv, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
    }
    text_add(csv, "\"");
}
