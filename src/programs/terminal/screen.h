/* Writing to a terminal. Text is always built with colours, which print_text drops where they are
 * not wanted. */
#pragma once

#include "support/columns.h"
#include "support/error.h"
#include "json/writer.h"

enum { USUAL_HEIGHT = 24 };

/* Adds a paragraph in a colour, wrapped as by add_wrapped, and frees it. An empty one adds
 * nothing. */
void add_paragraph(Text *text, const char *colour, Text *paragraph);

/* The window's height in lines, or USUAL_HEIGHT if output is not a terminal. */
int screen_height(void);

/* These write to standard output, and free their argument. */
bool print_text(Text *text, Error *error);
bool print_json(JsonWriter *json, Error *error);
bool print_paragraph(const char *colour, Text *paragraph, Error *error);

/* This also fails after any earlier write has failed, so that a closed pipe or a full disk ends a
 * long job. */
bool flush_output(Error *error);

/* Prints an error on standard error. The session goes on. */
void complain(const Error *error);
