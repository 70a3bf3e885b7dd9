/* The computer's levels. They count nodes and not time, so they play alike on every machine. */
#pragma once

#include "engine/search.h"

enum { LOWEST_LEVEL = 1, DEFAULT_LEVEL = 2, TOP_LEVEL = 6 };

/* Chooses as that level does, in a game that is not over. The same position gives the same move.
 * `bounds`, which may be null, can only tighten the level's own limits. */
Finding search_at_level(Search *search, const Network *network, const Position *position,
                        unsigned level, const Limits *bounds);

/* Whether a level answers within microseconds. */
bool level_is_instant(unsigned level);
