/* The network's inputs for a position, from the mover's side. Each input has a row of weights. Most
 * inputs are flags, of which only a few are set. The rest are amounts, which scale their row. */
#pragma once

#include "game/position.h"
#include "support/speed.h"

enum {
    MAX_FLAGS = 20 + MAX_CITIES + MAX_GANGS,
    MAX_AMOUNTS = 12 + 5 * MAX_GANGS,
    /* Room for the longer of those lists, rounded up, since they are compared eight items at a
       time. */
    INPUT_LIST_LENGTH = 48,
    AMOUNT_ONE = 16, /* The amount that counts as much as a flag. */
    /* The game is split into this many phases, each with its own output weights. */
    PHASES = 10,
};

_Static_assert(MAX_FLAGS <= INPUT_LIST_LENGTH && MAX_AMOUNTS <= INPUT_LIST_LENGTH,
               "every input must fit");
_Static_assert(INPUT_LIST_LENGTH % 8 == 0 && INPUT_LIST_LENGTH < 64,
               "forward.c has a bit for each item");

typedef struct {
    _Alignas(16) uint16_t flags[INPUT_LIST_LENGTH]; /* Aligned for QUICK_COPY. */
    uint16_t amount_rows[INPUT_LIST_LENGTH];
    int16_t amounts[INPUT_LIST_LENGTH];
    uint8_t flag_count;
    uint8_t amount_count;
    uint8_t phase;
} Inputs;

/* Divides a quantity into `count` steps. The multiplier is 2^32 divided by the size of a step. */
typedef struct {
    uint64_t multiplier;
    unsigned count;
} Scale;

typedef struct {
    unsigned strength, money, weapons, wealth, crew, power, best_city, amounts;
} PlayerRows;

/* The first row of each group of inputs, and the scales that suit one set of rules. */
typedef struct {
    Scale strength, money, wealth, gang_wealth, city_value, prize, land, phase;
    unsigned point; /* The score that is worth as much as one point in the standard game. */
    uint64_t bonus_multiplier;
    uint64_t lead_multiplier;
    PlayerRows players[PLAYERS];
    unsigned ply, power_lead, lead, lead_by_phase, heat, free_city;
    unsigned gang_odds, gang_race, gang_wealth_step, gang_land;
    unsigned first_amount_row;
    unsigned format_1_row_count; /* Files of weights in format 1 have only the rows before this. */
    unsigned growth, gang_waits, gang_tail;
    unsigned row_count;
} InputLayout;

HOT_INLINE unsigned at_most(uint64_t value, unsigned limit) {
    return value < limit ? (unsigned)value : limit;
}

InputLayout input_layout(const Rules *rules);

/* The game must not be over. */
void describe_position(const Rules *rules, const InputLayout *layout, const Position *position,
                       Inputs *inputs);
