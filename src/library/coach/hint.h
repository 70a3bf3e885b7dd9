/* A good move for the mover, and why. */
#pragma once

#include "coach/reason.h"

enum { NODES_PER_HINT = 300000 };

/* For a game that is not over. The better line starts with the move, and the worse one with what
 * the reason sets it against; that is empty if there is no other move. */
Comparison find_hint(const Coach *coach, const Table *table, Text *reason);
