/* Which moves are legal. Search spends much of its time here, so the functions are inline, and use
 * bit masks and tables in place of loops. */
#pragma once

#include "game/position.h"
#include "support/speed.h"

#ifdef __SSE2__
#include <emmintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

HOT_INLINE uint32_t recruit_cost(const Rules *rules, const Mob *mob) {
    return rules->tables.recruit_cost[mob->size];
}

HOT_INLINE uint32_t promote_cost(const Rules *rules, unsigned power) {
    return power * rules->promote_price;
}

HOT_INLINE uint32_t city_cost(const Rates *rates, unsigned value) {
    return value * rates->city_price;
}

/* A bit for each city whose value is at most `limit`. */
HOT_INLINE unsigned cities_within_portable(const Position *position, uint8_t limit) {
    unsigned cities = 0;
    for (unsigned city = 0; city < MAX_CITIES; city++) {
        cities |= (unsigned)(position->city_values[city] <= limit) << city;
    }
    return cities;
}

HOT_INLINE unsigned cities_within(const Position *position, uint8_t limit) {
#ifdef __SSE2__
    __m128i values = _mm_loadu_si128((const __m128i *)position->city_values);
    __m128i capped = _mm_min_epu8(values, _mm_set1_epi8((char)limit));
    return (unsigned)_mm_movemask_epi8(_mm_cmpeq_epi8(capped, values));
#elif defined(__wasm_simd128__)
    return (unsigned)wasm_i8x16_bitmask(
        wasm_u8x16_le(wasm_v128_load(position->city_values), wasm_u8x16_splat(limit)));
#else
    return cities_within_portable(position, limit);
#endif
}

HOT_INLINE MoveSet affordable_cities(const Position *position, const Rates *rates,
                                     uint32_t wealth) {
    uint32_t value = wealth / city_cost(rates, 1);
    if (RARELY(value > UINT8_MAX)) {
        return moves_of_kind(CONQUER);
    }
    return (MoveSet)cities_within(position, (uint8_t)value) << MOVE_CONQUER;
}

HOT_INLINE MoveSet affordable_crew(const Rules *rules, const Mob *mob) {
    MoveSet promotions = mob->wealth >= promote_cost(rules, 3)   ? mob->at_most[2]
                         : mob->wealth >= promote_cost(rules, 2) ? mob->at_most[1]
                         : mob->wealth >= promote_cost(rules, 1) ? mob->at_most[0]
                                                                 : 0;
    bool recruit = mob->wealth >= recruit_cost(rules, mob);
    return promotions << MOVE_PROMOTE | (MoveSet)recruit << MOVE_RECRUIT;
}

HOT_INLINE MoveSet affordable_goods(const RuleTables *tables, unsigned money) {
    return (MoveSet)tables->by_money[money < tables->highest_price ? money : tables->highest_price]
           << MOVE_EAT;
}

/* `mover` must equal position_mover(position). Passing a constant lets the compiler make faster
 * code. */
HOT_INLINE MoveSet legal_moves_for(const Rules *rules, const Position *position, unsigned mover) {
    const RuleTables *tables = &rules->tables;
    const Rates *rates = rates_of(rules, position, mover);
    const Mob *mob = &position->mobs[mover];
    unsigned strength = position->players[mover].strength;

    MoveSet moves = affordable_crew(rules, mob) | affordable_cities(position, rates, mob->wealth) |
                    affordable_goods(tables, position->players[mover].money) |
                    moves_of_kind(STEAL) | moves_of_kind(REST);
    if (strength >= rates->attack_strength) {
        moves |= moves_of_kind(ATTACK);
    }
    if (RARELY(position->mobs[mover ^ 1].wealth == 0)) {
        moves &= ~move_bit(MOVE_STEAL + (mover ^ 1));
    }
    if (RARELY(strength > MAX_STRENGTH_COST)) {
        strength = MAX_STRENGTH_COST;
    }
    return moves & position->open & tables->by_heat[mover][position->heat] &
           tables->by_strength[strength];
}

HOT_INLINE MoveSet legal_moves(const Rules *rules, const Position *position) {
    return legal_moves_for(rules, position, position_mover(position));
}

/* The legal attacks that the mover would lose. */
HOT_INLINE MoveSet losing_attacks(const Position *position, MoveSet legal) {
    MoveSet losing = 0;
    unsigned power = position->mobs[position_mover(position)].power;
    for (MoveSet attacks = legal & moves_of_kind(ATTACK); attacks;) {
        Move move = moves_take(&attacks);
        if (!attacker_wins(power, position->mobs[move - MOVE_ATTACK].power)) {
            losing |= move_bit(move);
        }
    }
    return losing;
}

HOT_INLINE MoveSet winning_attacks(const Position *position, MoveSet legal) {
    return legal & moves_of_kind(ATTACK) & ~losing_attacks(position, legal);
}
