/* Why a move cannot be made. */
#pragma once

#include "game/position.h"
#include "support/error.h"

/* The reason, in words for the mover, why a move of these rules is not legal. */
void write_refusal(const Rules *rules, const Position *position, Move move, Text *text);

/* Checks that such a move is legal. The error gives the reason. */
bool move_check(const Rules *rules, const Position *position, Move move, Error *error);
