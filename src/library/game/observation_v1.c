#include "game/observation_v1.h"

#include "game/bounds.h"
#include "game/deal.h"
#include "game/observation.h"

static size_t added_size(const Rules *rules) {
    return (size_t)(rules->mob_count - 1) * rules->crew_limit;
}

size_t observation_v1_size(const Rules *rules) {
    return observation_size(rules) + added_size(rules);
}

void observe_v1(const Rules *rules, const Position *position, unsigned side, float *to) {
    float padded[MAX_MOBS * MAX_CREW + OBSERVATION_SLACK];
    float *next = observe_crew(rules, &position->mobs[side ^ 1], padded);
    for (unsigned gang = PLAYERS; gang < rules->mob_count; gang++) {
        next = observe_crew(rules, &position->mobs[gang], next);
    }
    observe(rules, position, side, to);
    memcpy(to + observation_size(rules), padded, added_size(rules) * sizeof *to);
}

static uint64_t larger(uint64_t left, uint64_t right) {
    return left > right ? left : right;
}

static uint64_t smaller(uint64_t left, uint64_t right) {
    return left < right ? left : right;
}

/* richest_start, with the crews and the strength added, each at the top of its range. */
static Position best_start(const Rules *rules) {
    Position start = richest_start(rules);
    if (!rules->is_fixed) {
        Position dealt = deal_position(rules, 0);
        for (unsigned mob = 0; mob < rules->mob_count; mob++) {
            start.mobs[mob].size = dealt.mobs[mob].size;
            start.mobs[mob].power = mob < PLAYERS
                                        ? dealt.mobs[mob].power
                                        : (uint8_t)rules->deal.gangs[mob - PLAYERS].power.high;
        }
        start.players[0].strength = start.players[1].strength = (uint16_t)rules->deal.strength.high;
    }
    return start;
}

/* A player's move adds at most one member, or one unit of power. Gangs never grow. */
static Mob highest_mob(const Rules *rules, const Position *start, unsigned index) {
    Mob mob = {.size = start->mobs[index].size, .power = start->mobs[index].power};
    if (index < PLAYERS) {
        const Mob *rival = &start->mobs[index ^ 1]; /* An observation may be from either side. */
        mob.size =
            (uint8_t)smaller(larger(mob.size, rival->size) + rules->weeks, rules->crew_limit);
        mob.power = (uint8_t)smaller(larger(mob.power, rival->power) + rules->weeks,
                                     (uint64_t)HIGHEST_POWER * mob.size);
    }
    /* Even a gang can end up with nearly everything, by wiping out a player who attacks it. */
    mob.wealth = (uint32_t)larger(wealth_ceiling(rules, start), 1);
    mob.land = (uint16_t)total_city_value(rules, start);
    return mob;
}

/* Only a hungry player can eat. So the most strength comes from eating the best dish in the first
 * week, or not at all, and resting in every other week. */
static uint64_t highest_strength(const Rules *rules, const Position *start) {
    uint64_t after_first_week = start->players[0].strength + rules->rest_strength;
    for (unsigned dish = 0; rules->hunger_limit > 0 && dish < rules->dish_count; dish++) {
        after_first_week =
            larger(after_first_week, rules->hunger_limit - 1 + rules->tables.dish_strength[dish]);
    }
    return after_first_week + (uint64_t)(rules->weeks - 1) * rules->rest_strength;
}

/* Points come from each city once, from the power of the members who fall, and from wealth. */
static uint64_t highest_score(const Rules *rules, const Position *start) {
    uint64_t fallen = larger(start->mobs[0].power, start->mobs[1].power) + rules->weeks;
    for (unsigned gang = PLAYERS; gang < rules->mob_count; gang++) {
        fallen += start->mobs[gang].power;
    }
    return total_city_value(rules, start) +
           smaller(fallen, (uint64_t)HIGHEST_POWER * rules->tables.last_ply) +
           wealth_ceiling(rules, start) / rules->wealth_per_point;
}

static Player highest_player(const Rules *rules, const Position *start) {
    return (Player){.score = (uint32_t)larger(highest_score(rules, start), 1),
                    .strength = (uint16_t)larger(highest_strength(rules, start), 1),
                    .money = (uint16_t)larger(money_ceiling(rules, start), 1)};
}

static float *put_ones(float *to, size_t count) {
    for (size_t i = 0; i < count; i++) {
        to[i] = 1;
    }
    return to + count;
}

/* The bounds go through the same observe_ functions as real values, so they are rounded alike. */
void observation_v1_bounds(const Rules *rules, float *to) {
    enum { HEAT_FLAGS = 2 };
    Position start = best_start(rules);
    Player player = highest_player(rules, &start);
    float padded[LONGEST_OBSERVATION + OBSERVATION_SLACK];
    float *next = put_ones(padded, GAME_FEATURES);
    next = observe_player(&player, observe_player(&player, next));
    for (unsigned index = 0; index < rules->mob_count; index++) {
        Mob mob = highest_mob(rules, &start, index);
        next = put_ones(observe_mob(&mob, next) - HEAT_FLAGS, HEAT_FLAGS);
    }
    next = put_ones(next, (size_t)PLAYERS * rules->weapon_count + rules->crew_limit);
    start.open = moves_of_kind(CONQUER); /* So that every city shows its value. */
    observe_free_cities(&start, next);
    memcpy(to, padded, observation_size(rules) * sizeof *to);
    put_ones(to + observation_size(rules), added_size(rules));
}
