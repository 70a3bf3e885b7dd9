/* Reports as one HTML file, with nothing loaded from elsewhere. */
#pragma once

#include "support/interval.h"
#include "support/span.h"
#include "support/text.h"

/* Adds text with HTML's special characters escaped. It is safe in an element or a quoted
 * attribute. */
void html_text(Text *html, const char *text);

/* Adds <TAG>TEXT</TAG>. */
void html_element(Text *html, const char *tag, const char *text);

/* Begins a table row, whose heading is a rank and a name. */
void html_row_heading(Text *html, unsigned rank, const char *name);

void html_base64(Text *html, Span bytes);

/* Embeds bytes in an element with this id, for a script to read. They are in base64, so they cannot
 * contain a closing tag. */
void html_data(Text *html, const char *id, Span bytes);

#define PLAIN_POLICY "default-src 'none'; style-src 'unsafe-inline'"

void html_begin(Text *html, const char *title);
void html_begin_allowing(Text *html, const char *title, const char *more_policy);
void html_end(Text *html);

/* The range of a chart, and a value to mark with a line. */
typedef struct {
    double low, high, mark;
} Axis;

/* A small chart for a table's row: a dot on a bar from `low` to `high`. `other`, which may be null,
 * is drawn in grey below it. */
void html_interval(Text *html, Axis axis, Interval interval, const Interval *other);
