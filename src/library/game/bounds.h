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

uint64_t total_city_value(const Rules *rules, const Position *position);

/* All the wealth that one mob could hold by the end, if every city paid it from now on. */
uint64_t wealth_ceiling(const Rules *rules, const Position *position);

/* The most money that a player can save from this start. The second player starts with the most. */
uint64_t money_ceiling(const Rules *rules, const Position *start);

/* Checks that every position that play can reach stays within what the notation can hold. */
bool rules_check_bounds(const Rules *rules, Error *error);
