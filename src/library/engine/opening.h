/* Random opening moves, for rules with only one starting position. Without them, two deterministic
 * players would play the same game every time. */
#pragma once

#include "engine/search.h"

/* Returns the deal's starting position. If all deals are the same, it first plays a few random
 * moves seeded by `deal`, and stores them in `opening`. */
Position open_game(const Rules *rules, uint32_t deal, Line *opening);
