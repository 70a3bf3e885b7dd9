/* What is behind the public handle of an engine. */
#pragma once

#include "engine/search.h"

#include <underboss/engine.h>

struct ub_engine {
    uint64_t rules_hash;
    Network *network;
    Search *search;
};
