/* Writing to a terminal. Text is always built with colours, which print_text drops where they are
 * not wanted. */
#pragma once

#include "support/columns.h"
#include "support/error.h"
#include "json/writer.h"

enum { USUAL_HEIGHT = 24 };

/* As add_wrapped, in a colour, for a text that it releases. An empty one adds nothing. */
void add_paragraph(Text *text, const char *colour, Text *paragraph);

/* Of the window, or USUAL_HEIGHT if output goes elsewhere. */
int screen_height(void);

/* These write to standard output, and release their argument. */
bool print_text(Text *text, Error *error);
bool print_json(JsonWriter *json, Error *error);
bool print_paragraph(const char *colour, Text *paragraph, Error *error);

/* Like those, it fails once the output has: a closed pipe or a full disk must end a long job. */
bool flush_output(Error *error);

/* Reports a refusal that the session outlives. */
void complain(const Error *error);
