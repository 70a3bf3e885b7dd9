/* Legal moves that need no search, because another is the same or all but always better. */
#pragma once

#include "game/legal.h"

/* Of free cities with one value, conquering any but the first: the games that follow are alike. */
HOT_INLINE MoveSet twin_conquests(const Position *position, MoveSet legal) {
    MoveSet twins = 0;
    uint64_t seen = 0; /* A bit for each value below 64. Dearer cities are simply all searched. */
    for (MoveSet conquests = legal & moves_of_kind(CONQUER); conquests;) {
        Move move = moves_take(&conquests);
        unsigned value = position->city_values[move - MOVE_CONQUER];
        uint64_t bit = (uint64_t)(value < 64) << (value & 63);
        twins |= (MoveSet)((seen & bit) != 0) << move;
        seen |= bit;
    }
    return twins;
}

/* Of members with one rank, promoting any but the first: the price and the gain are the same, and
 * the first is the last to fall. */
HOT_INLINE MoveSet rear_promotions(const Mob *mob) {
    unsigned rear = 0;
    unsigned weaker = 0;
    for (unsigned level = 0; level < HIGHEST_POWER - 1; level++) {
        unsigned rank = mob->at_most[level] & ~weaker;
        rear |= rank & (rank - 1);
        weaker = mob->at_most[level];
    }
    return (MoveSet)rear << MOVE_PROMOTE;
}

/* Attacks that lose, except on a gang that the rival can beat. Giving up a member to make that gang
 * hot is a real tactic. */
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

/* The legal moves without all those. `rest` always stays. */
HOT_INLINE MoveSet sensible_moves(const Position *position, MoveSet legal) {
    return legal & ~(twin_conquests(position, legal) | pointless_attacks(position, legal) |
                     rear_promotions(&position->mobs[position_mover(position)]));
}
