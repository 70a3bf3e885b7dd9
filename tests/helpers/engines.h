/* What the engine's tests share. */
#pragma once

#include "engine/search.h"
#include "support/random.h"

/* Both last as long as the test program. */
const Network *standard_network(void);
Search *shared_search(void);

/* A position that random sensible moves reach from a random deal, in a game that is not over. */
Position position_after(const Rules *rules, Random *random, unsigned plies);
