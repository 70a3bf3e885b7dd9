/* The computer player. */
#pragma once

#include "game/position.h"

enum { LOWEST_LEVEL = 1, TOP_LEVEL = 6, DEFAULT_LEVEL = 2 };

/* The game must not be over. The same position and level give the same move. */
Move engine_move(const Rules *rules, const Position *position, unsigned level);
