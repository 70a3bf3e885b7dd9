/* Reports as one HTML file, with no script and nothing loaded from elsewhere. */
#pragma once

#include "support/span.h"
#include "support/text.h"

/* Adds text that stays text, in an element or a quoted attribute. */
void html_text(Text *html, const char *text);

/* Adds <TAG>TEXT</TAG>. */
void html_element(Text *html, const char *tag, const char *text);

void html_base64(Text *html, Span bytes);

/* Adds bytes for a script to find by that id. They are in base 64, so none can end the element. */
void html_data(Text *html, const char *id, Span bytes);

void html_begin(Text *html, const char *title);
void html_end(Text *html);

typedef struct {
    double value, low, high;
} Interval;

/* The range of a chart, and a value to mark with a line. */
typedef struct {
    double low, high, mark;
} Axis;

/* A small chart for a table's row: a dot on a bar from `low` to `high`. `other`, which may be null,
 * is drawn in grey below it. */
void html_interval(Text *html, Axis axis, Interval interval, const Interval *other);
