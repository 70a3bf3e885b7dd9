/* The most that can happen under a set of rules. */
#pragma once

#include "game/position.h"
#include "support/error.h"

/* What a position in notation may hold. */
enum {
    MAX_READ_WEALTH = 500000000,
    MAX_READ_COUNTER = 30000, /* Strength, money and score. */
};

/* A start with every roll at its highest. Crews are left out. */
Position richest_start(const Rules *rules);

/* All the wealth that one mob could hold by the end, if every city paid it from now on. */
uint64_t wealth_ceiling(const Rules *rules, const Position *position);

/* Checks that every position that play can reach stays within what the notation can hold. */
bool rules_check_bounds(const Rules *rules, Error *error);
