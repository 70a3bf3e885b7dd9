/* Why a move cannot be made. */
#pragma once

#include "support/error.h"
#include "words/table.h"

/* The reason, in words for the mover, why a move of these rules is not legal. */
void write_refusal(const Rules *rules, const Position *position, Move move, Text *text);

/* The same with the names on the board, for where mobs and cities are not typed. */
void write_named_refusal(const Table *table, Move move, Text *text);

/* Checks that such a move is legal. The error gives the reason. */
bool move_check(const Rules *rules, const Position *position, Move move, Error *error);
