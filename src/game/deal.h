/* The starting position for a deal number. */
#pragma once

#include "game/position.h"

Position deal_position(const Rules *rules, uint32_t deal);
