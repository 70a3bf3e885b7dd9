/* The most that a player could still achieve if their rival only rested. The rival is always free
 * to do that, so no play can achieve more. The solver skips every position where it is not enough.
 */
#pragma once

#include "game/position.h"

/* The player's verdict (see verdict.h) if both only rest from here on. */
int verdict_at_rest(const Rules *rules, const Position *position, unsigned player);

/* An upper bound on the player's verdict. The game must not be over. */
int best_case(const Rules *rules, const Position *position, unsigned player);
