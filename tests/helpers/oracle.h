/* Plain answers to what the coach proves, from code that shares only the rules with it. */
#pragma once

#include "game/position.h"

Position after_move(const Rules *rules, Position position, Move move);
bool allows_move(const Rules *rules, const Position *position, Move move);

/* Whether the player wins with best play by both sides. */
bool oracle_wins(const Rules *rules, const Position *position, unsigned player);

/* Whether the player can wipe out a mob by the end of that week: whatever the other does, or if
 * `alone`, while the other rests. */
bool oracle_wipes_out(const Rules *rules, const Position *position, unsigned player, unsigned mob,
                      unsigned week, bool alone);
