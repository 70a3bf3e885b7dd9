/* Why a move cannot be made. */
#pragma once

#include "support/error.h"
#include "words/table.h"

/* Tells the mover why a move is not legal, using the letters and numbers of notation. It adds
 * nothing for a legal move. */
void write_refusal(const Rules *rules, const Position *position, Move move, Text *text);

/* Like write_refusal, but calls mobs, members and cities by name, for front ends that do not show
 * notation. */
void write_named_refusal(const Table *table, Move move, Text *text);

/* Fails with the reason if a move of these rules is not legal. */
bool move_check(const Rules *rules, const Position *position, Move move, Error *error);
