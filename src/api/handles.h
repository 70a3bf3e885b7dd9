/* What is behind the opaque handles of underboss/game.h. */
#pragma once

#include "game/position.h"
#include "support/error.h"

#include <underboss/game.h>

struct ub_rules {
    Rules values;
};

struct ub_game {
    Rules rules;
    Position position;
    Error error;
};
