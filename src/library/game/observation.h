/* A position as floats of about 0 to 1, from one player's side, for agents that learn. The layout
 * is released and must not change; docs/learning.md lists it. The functions are inline because a
 * batch calls them for every game at every step. */
#pragma once

#include "game/position.h"

enum { GAME_FEATURES = 2, PLAYER_FEATURES = 3, MOB_FEATURES = 7 };
enum {
    LONGEST_OBSERVATION = GAME_FEATURES + PLAYERS * (PLAYER_FEATURES + MAX_WEAPONS) +
                          MAX_MOBS * MOB_FEATURES + MAX_CREW + MAX_CITIES
};

static inline size_t observation_size(const Rules *rules) {
    return GAME_FEATURES + PLAYERS * (PLAYER_FEATURES + rules->weapon_count) +
           rules->mob_count * MOB_FEATURES + rules->crew_limit + rules->city_count;
}

/* Floats are written in vectors of eight, which halves the instructions of plain loops. A group of
 * fewer than eight spills over, and the next group overwrites the excess. */
typedef int32_t IntLanes __attribute__((vector_size(8 * sizeof(int32_t))));
typedef float FloatLanes __attribute__((vector_size(8 * sizeof(float)), aligned(sizeof(float))));
enum { LANES = 8, OBSERVATION_SLACK = 2 * LANES };

/* Expands the lowest eight bits of `word` into a vector of zeros and ones. */
#define BITS_OF(word)                                                                              \
    ((((IntLanes){0} + (int32_t)(word)) >> (IntLanes){0, 1, 2, 3, 4, 5, 6, 7}) & 1)
#define PUT_LANES(to, whole, scale)                                                                \
    (*(FloatLanes *)(to) = __builtin_convertvector(whole, FloatLanes) * (scale))

/* The power of the mob's last member, or 0. It is quicker than member_power, because it tests all
 * three `at_most` sets in one 64-bit word. */
HOT_INLINE int last_power(const Mob *mob) {
    uint64_t sets = 0;
    uint64_t firsts = 0;
    memcpy(&sets, mob, sizeof sets);
    memcpy(&firsts, (uint16_t[]){1, 1, 1, 0}, sizeof firsts);
    return mob->size == 0 ? 0
                          : HIGHEST_POWER - __builtin_popcountll(sets >> (mob->size - 1) & firsts);
}

/* The observe_ functions that return a pointer return the place for the next number. */
HOT_INLINE float *observe_player(const Player *player, float *to) {
    to[0] = (float)(int32_t)player->score * 0.02F;
    to[1] = (float)player->strength * 0.1F;
    to[2] = (float)player->money * 0.001F;
    return to + PLAYER_FEATURES;
}

HOT_INLINE float *observe_mob(const Mob *mob, float *to) {
    IntLanes numbers = {mob->size, mob->power, last_power(mob), (int32_t)mob->wealth, mob->land};
    PUT_LANES(to, numbers, ((FloatLanes){0.1F, 0.1F, 0.25F, 0.00001F, 0.1F}));
    return to + MOB_FEATURES;
}

/* Marks the two mobs of the last attack or heist. */
HOT_INLINE void observe_heat(const Position *position, unsigned side, float *mobs) {
    if (position->heat != MOVE_NONE) {
        bool is_heist = position->heat >= MOVE_STEAL;
        unsigned target = position->heat - first_move_of(is_heist ? STEAL : ATTACK);
        unsigned doer = position_mover(position) ^ 1;
        mobs[(target < PLAYERS ? target ^ side : target) * MOB_FEATURES + 5 + is_heist] = 1;
        mobs[(doer ^ side) * MOB_FEATURES + 5 + is_heist] = 1;
    }
}

HOT_INLINE float *observe_weapons(const Rules *rules, unsigned weapons, float *to) {
    PUT_LANES(to, BITS_OF(weapons), 1);
    return to + rules->weapon_count;
}

HOT_INLINE float *observe_crew(const Rules *rules, const Mob *mob, float *to) {
    for (unsigned first = 0; first < rules->crew_limit; first += LANES) {
        IntLanes power = BITS_OF(((1U << mob->size) - 1) >> first) * HIGHEST_POWER -
                         BITS_OF(mob->at_most[0] >> first) - BITS_OF(mob->at_most[1] >> first) -
                         BITS_OF(mob->at_most[2] >> first);
        PUT_LANES(to + first, power, 0.25F);
    }
    return to + rules->crew_limit;
}

HOT_INLINE void observe_free_cities(const Position *position, float *to) {
    _Pragma("GCC unroll 2") for (unsigned first = 0; first < MAX_CITIES; first += LANES) {
        const uint8_t *v = position->city_values + first;
        IntLanes values = {v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7]};
        PUT_LANES(to + first, values & -BITS_OF(position->open >> (MOVE_CONQUER + first)), 0.1F);
    }
}

/* Writes the observation, and may overwrite up to OBSERVATION_SLACK floats after its end. */
HOT_INLINE void observe_with_slack(const Rules *rules, const Position *position, unsigned side,
                                   float *restrict to) {
    *to++ = (float)(int)weeks_left(rules, position) / (float)(int)rules->weeks;
    *to++ = (float)(int)side;
    to = observe_player(&position->players[side], to);
    to = observe_player(&position->players[side ^ 1], to);
    float *mobs = to;
    to = observe_mob(&position->mobs[side], to);
    to = observe_mob(&position->mobs[side ^ 1], to);
    for (unsigned gang = PLAYERS; gang < rules->mob_count; gang++) {
        to = observe_mob(&position->mobs[gang], to);
    }
    observe_heat(position, side, mobs);
    to = observe_weapons(rules, position->weapons[side], to);
    to = observe_weapons(rules, position->weapons[side ^ 1], to);
    observe_free_cities(position, observe_crew(rules, &position->mobs[side], to));
}

static inline void observe(const Rules *rules, const Position *position, unsigned side, float *to) {
    float padded[LONGEST_OBSERVATION + OBSERVATION_SLACK];
    observe_with_slack(rules, position, side, padded);
    memcpy(to, padded, observation_size(rules) * sizeof *to);
}
