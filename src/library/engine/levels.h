/* Playing at a level. Levels count nodes and not time, so they play alike on every machine. */
#pragma once

#include "engine/search.h"
#include "game/level.h"

/* Chooses a move at a level, in a game that is not over. The same position always gives the same
 * move. `bounds`, which may be null, can only tighten the level's own limits. */
SearchResult search_at_level(Search *search, const Network *network, const Position *position,
                             Level level, const Limits *bounds);

/* Whether a level answers within microseconds. */
bool level_is_instant(Level level);
