/* Claims that an exhaustive search has proved. */
#pragma once

#include "coach/argument.h"

/* Says that the better move wins the game whatever the rival does, and the worse one loses it. */
bool say_forced_result(Argument *argument);

/* Says that `player` can force the wipe-out of `mob` after one move, and not as soon after the
 * other. */
bool say_forced_wipe_out(Argument *argument, unsigned player, unsigned mob);

/* Says how soon a player could wipe out a gang if the other did not interfere, when that differs
 * between the two moves. */
bool say_race(Argument *argument, unsigned gang);
