/* An upper bound on a player's verdict: the best that they could do if their rival only rested,
 * which the rival is always free to do. The solver skips a position if this is below its goal. */
#pragma once

#include "game/position.h"

/* The player's verdict (see verdict.h) if both only rest from here on. */
int verdict_at_rest(const Rules *rules, const Position *position, unsigned player);

/* An upper bound on the player's verdict. The game must not be over. */
int best_case(const Rules *rules, const Position *position, unsigned player);
