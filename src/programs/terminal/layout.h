/* Fitting the board and the menu of moves to the window, and reading a choice from that menu. */
#pragma once

#include "support/error.h"
#include "support/span.h"
#include "words/table.h"

/* Uses the roomiest layout that fits in `lines`, or the tightest if none does. `note` is added to
 * the board's title. */
void write_turn(const Table *table, const char *note, int lines, Text *text);

/* Reads a legal move by its number in that menu, or by name. */
bool menu_move_read(const Table *table, Span line, Move *move, Error *error);
