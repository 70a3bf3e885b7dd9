/* Legal moves that the search can skip, because another move is equivalent or nearly always
 * better. */
#pragma once

#include "game/legal.h"

/* Conquests of a city that has the same value as an earlier free city. Both lead to equivalent
 * games. */
HOT_INLINE MoveSet duplicate_conquests(const Position *position, MoveSet legal) {
    MoveSet duplicates = 0;
    uint64_t seen = 0; /* A bit for each value below 64. Cities worth more are never skipped. */
    for (MoveSet conquests = legal & moves_of_kind(CONQUER); conquests;) {
        Move move = moves_take(&conquests);
        unsigned value = position->city_values[move - MOVE_CONQUER];
        uint64_t bit = (uint64_t)(value < 64) << (value & 63);
        duplicates |= (MoveSet)((seen & bit) != 0) << move;
        seen |= bit;
    }
    return duplicates;
}

/* Promotions of a member who has the same rank as an earlier one. The price and the gain are the
 * same, and the earlier member falls later. */
HOT_INLINE MoveSet duplicate_promotions(const Mob *mob) {
    unsigned duplicates = 0;
    unsigned weaker = 0;
    for (unsigned level = 0; level < HIGHEST_POWER - 1; level++) {
        unsigned rank = mob->at_most[level] & ~weaker;
        duplicates |= rank & (rank - 1);
        weaker = mob->at_most[level];
    }
    return (MoveSet)duplicates << MOVE_PROMOTE;
}

/* Attacks that lose, except on a gang that the rival can beat. Giving up a member to make such a
 * gang hot is a real tactic, since the rival then cannot attack it. */
HOT_INLINE MoveSet pointless_attacks(const Position *position, MoveSet legal) {
    unsigned mover = position_mover(position);
    MoveSet pointless = 0;
    for (MoveSet attacks = legal & moves_of_kind(ATTACK); attacks;) {
        Move move = moves_take(&attacks);
        unsigned power = position->mobs[move - MOVE_ATTACK].power;
        bool beaten = attacker_wins(position->mobs[mover].power, power) ||
                      attacker_wins(position->mobs[mover ^ 1].power, power);
        pointless |= (MoveSet)!beaten << move;
    }
    return pointless;
}

/* The legal moves without any of those three kinds. `rest` is always among them. */
HOT_INLINE MoveSet sensible_moves(const Position *position, MoveSet legal) {
    return legal & ~(duplicate_conquests(position, legal) | pointless_attacks(position, legal) |
                     duplicate_promotions(&position->mobs[position_mover(position)]));
}
