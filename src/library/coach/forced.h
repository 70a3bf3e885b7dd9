/* Claims that an exhaustive search has proved. */
#pragma once

#include "coach/argument.h"

/* That the better move wins the game whatever the rival does, and the worse one loses it. */
bool say_forced_result(Argument *argument);

/* That a player can force the wipe-out of a mob after one of the moves, and not after the other. */
bool say_forced_wipe_out(Argument *argument, unsigned player, unsigned mob);

/* How soon each player could wipe out a gang if left alone, where the two moves differ in that. */
bool say_race(Argument *argument, unsigned gang);
