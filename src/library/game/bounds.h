/* Upper bounds on wealth, money and score, so that no scenario can overflow a position's fields. */
#pragma once

#include "game/position.h"
#include "support/error.h"

/* The largest numbers that position_read accepts. */
enum {
    MAX_READ_WEALTH = 500000000,
    MAX_READ_COUNTER = 30000, /* Strength, money and score. */
};

/* The starting position with every random amount at its maximum. It has no crews. */
Position richest_start(const Rules *rules);

/* All the wealth that one mob could hold by the end, if every city paid it from now on. */
uint64_t wealth_ceiling(const Rules *rules, const Position *position);

/* Checks that every position that play can reach stays within what the notation can hold. */
bool rules_check_bounds(const Rules *rules, Error *error);
