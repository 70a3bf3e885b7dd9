/* A record of what a move costs and does, for previews, stories and reviews. */
#pragma once

#include "game/position.h"

typedef struct {
    uint32_t wealth;
    uint32_t money;
    uint32_t strength;
} Cost;

/* What a weapon does for its owner, given their other weapons. It never makes their Rates worse. */
typedef struct {
    Effect effect;
    uint32_t amount; /* Wealth per heist, strength per attack, or the percent off a city. */
    bool helps;      /* False if the owner's rates are the same without it. */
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

/* The cost and reward of attacking a mob until it is wiped out, if nothing else changes
 * meanwhile. */
typedef struct {
    unsigned attacks;
    unsigned strength;
    unsigned points;
} WipeOut;

/* `owned` has a bit set for each other weapon that the owner has. */
Benefit weapon_benefit(const Rules *rules, unsigned weapon, unsigned owned);

/* The price of any move whose target exists, legal or not. */
Cost move_cost(const Rules *rules, const Position *position, Move move);

/* The move must be legal. */
Outcome move_outcome(const Rules *rules, const Position *position, Move move);

static inline bool is_lost_fight(const Outcome *outcome) {
    return outcome->kind == ATTACK && !outcome->won;
}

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
