/* A record of what a move costs and does, for previews, stories and reviews. */
#pragma once

#include "game/position.h"

typedef struct {
    uint32_t wealth;
    uint32_t money;
    uint32_t strength;
} Cost;

/* What a weapon comes to for its owner. It never makes their terms worse. */
typedef struct {
    Effect effect;
    uint32_t amount; /* Wealth a heist, strength an attack, or the percent off a city. */
    bool helps;      /* False if they do as well without it. */
} Benefit;

typedef struct {
    MoveKind kind;
    unsigned mover;
    unsigned target;
    Cost cost;
    uint32_t points[PLAYERS]; /* Without the wealth bonus at the end. */
    uint32_t strength_gained;
    uint32_t loot; /* Stolen, or taken from a wiped-out mob. */

    /* Only for an attack: */
    bool won;
    bool wiped_out;
    unsigned loser;

    Benefit benefit; /* Only for a purchase. */

    Position after;
} Outcome;

/* What it takes and pays to attack a mob until nobody is left, if nothing else changes. */
typedef struct {
    unsigned attacks;
    unsigned strength;
    unsigned points;
} WipeOut;

/* `owned` has a bit for each weapon that the owner has besides. */
Benefit weapon_benefit(const Rules *rules, unsigned weapon, unsigned owned);

/* The price of any move whose target exists, legal or not. */
Cost move_cost(const Rules *rules, const Position *position, Move move);

/* The move must be legal. */
Outcome move_outcome(const Rules *rules, const Position *position, Move move);

static inline const char *role_after_promotion(const Outcome *outcome) {
    return role_name(
        role_of_power(member_power(&outcome->after.mobs[outcome->mover], outcome->target)));
}

static inline WipeOut wipe_out_plan(const Rules *rules, const Position *position, unsigned player,
                                    unsigned target) {
    const Mob *mob = &position->mobs[target];
    return (WipeOut){.attacks = mob->size,
                     .strength = mob->size * rates_of(rules, position, player)->attack_strength,
                     .points = (unsigned)mob->power + mob->land};
}
