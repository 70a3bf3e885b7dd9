/* The board with the mover's choices, fitted to the window; and reading a choice from it. */
#pragma once

#include "support/error.h"
#include "support/span.h"
#include "words/table.h"

/* As roomy as `lines` allow, or else as tight as it goes. `note` joins the board's title. */
void write_turn(const Table *table, const char *note, int lines, Text *text);

/* Reads a legal move by its number in that menu, or by name. */
bool menu_move_read(const Table *table, Span line, Move *move, Error *error);
