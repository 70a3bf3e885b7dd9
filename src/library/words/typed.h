/* Parses a move and checks that it is legal. The error says why it is not, or asks what was meant.
 * It suggests another move only if that move's target is what was typed, or a typo of it. */
#pragma once

#include "support/error.h"
#include "support/span.h"
#include "words/table.h"

/* For input from a program or a stored game: accepts notation only. */
bool legal_move_read(const Rules *rules, const Position *position, Span typed, Move *move,
                     Error *error);

/* For input from a person: also accepts names on the board, as in "rob the night owls". */
bool legal_move_understand(const Table *table, Span typed, Move *move, Error *error);

/* Whether that text names one or more moves of the rules, legal or not. */
bool names_a_move(const Table *table, Span typed);
