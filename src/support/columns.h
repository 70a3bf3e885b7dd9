/* Laying out coloured text for a terminal. Widths count screen columns and not bytes, so that José
 * and 李雷 line up. */
#pragma once

#include "support/text.h"

#define PLAIN "\033[0m"
#define BOLD "\033[1m"
#define DIM "\033[2m"
#define RED "\033[31m"
#define GREEN "\033[32m"
#define YELLOW "\033[33m"
#define BLUE "\033[94m"
#define MAGENTA "\033[95m"
#define CYAN "\033[36m"

#define WEALTH_COLOUR YELLOW
#define MONEY_COLOUR CYAN
#define STRENGTH_COLOUR GREEN

enum { SCREEN_WIDTH = 80 };

int string_width(const char *string);

/* The width of the text's last line. */
int column_of(const Text *text);

/* Adds spaces up to `column`; at least one, unless the line is empty. */
void pad_to(Text *text, int column);

/* Adds a string so that it ends at `column`. */
void add_right(Text *text, int column, const char *colour, const char *string);

/* Adds a string, shortened with ".." if it is wider than `width`. */
void add_clipped(Text *text, const char *string, int width);

/* Adds a paragraph and a newline, wrapped at the screen's edge and indented to where it began. */
void add_wrapped(Text *text, const char *paragraph);

int count_lines(const Text *text);

/* Removes the colour codes. */
void drop_colours(Text *text);
