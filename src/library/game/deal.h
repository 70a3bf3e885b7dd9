/* The starting position for a deal number. */
#pragma once

#include "game/position.h"

Position deal_position(const Rules *rules, uint32_t deal);

/* Whether every deal gives the same position. */
bool has_one_start(const Rules *rules);
