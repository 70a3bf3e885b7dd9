/* What is behind the public handle of an engine. */
#pragma once

#include "api/handles.h"
#include "engine/search.h"

#include <underboss/engine.h>

struct ub_engine {
    uint64_t rules_hash;
    Network *network;
    Search *search;
};

/* Whether the game is under way, and has the engine's rules. */
bool engine_can_think(const ub_engine *engine, const ub_game *game);
