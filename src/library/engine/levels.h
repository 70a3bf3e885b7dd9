/* Playing at a level. Levels count nodes and not time, so they play alike on every machine. */
#pragma once

#include "engine/search.h"
#include "game/level.h"

/* Chooses a move at a level, in a game that is not over. The same position always gives the same
 * move. `bounds`, which may be null, can only tighten the level's own limits. */
SearchResult search_at_level(Search *search, const Network *network, const Position *position,
                             Level level, const Limits *bounds);

/* For a level that plays as a bot, and is given limits such as a time. The top level searches to
 * those limits in place of its own. Lower levels keep their own too, so that they stay weak. */
SearchResult search_as_bot(Search *search, const Network *network, const Position *position,
                           Level level, const Limits *limits);

/* The move that search_at_level chooses. At the lower levels it is quicker, since it needs no
 * score. */
Move move_at_level(Search *search, const Network *network, const Position *position, Level level);

/* Whether a level answers within microseconds. */
bool level_is_instant(Level level);
