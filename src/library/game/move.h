/* A move is a number below 64, so that a set of moves is one machine word. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Limits for every scenario. They are chosen so that all moves fit in the 64 bits of a MoveSet. */
enum {
    PLAYERS = 2,
    MAX_GANGS = 6,
    MAX_MOBS = PLAYERS + MAX_GANGS,
    MAX_CREW = 12,
    MAX_CITIES = 16,
    MAX_DISHES = 8,
    MAX_WEAPONS = 6,
    MAX_WEEKS = 100,
    MAX_PLIES = PLAYERS * MAX_WEEKS,
};

/* The first move of each kind, in the order in which legal moves are listed. A move is one of these
 * plus the index of its member, mob, city, dish or weapon. */
enum {
    MOVE_RECRUIT = 0,
    MOVE_PROMOTE = MOVE_RECRUIT + 1,
    MOVE_ATTACK = MOVE_PROMOTE + MAX_CREW,
    MOVE_STEAL = MOVE_ATTACK + MAX_MOBS,
    MOVE_CONQUER = MOVE_STEAL + MAX_MOBS,
    MOVE_EAT = MOVE_CONQUER + MAX_CITIES,
    MOVE_BUY = MOVE_EAT + MAX_DISHES,
    MOVE_REST = MOVE_BUY + MAX_WEAPONS,
    MOVE_COUNT = MOVE_REST + 1,
    MOVE_NONE = MOVE_COUNT,
};

typedef enum { RECRUIT, PROMOTE, ATTACK, STEAL, CONQUER, EAT, BUY, REST } MoveKind;
enum { MOVE_KINDS = REST + 1 };

typedef unsigned Move;
typedef uint64_t MoveSet;

static inline Move first_move_of(unsigned kind) {
    static const uint8_t first[MOVE_KINDS + 1] = {MOVE_RECRUIT, MOVE_PROMOTE, MOVE_ATTACK,
                                                  MOVE_STEAL,   MOVE_CONQUER, MOVE_EAT,
                                                  MOVE_BUY,     MOVE_REST,    MOVE_COUNT};
    return first[kind];
}

static inline const char *kind_name(MoveKind kind) {
    static const char *const names[MOVE_KINDS] = {"recruit", "promote", "attack", "steal",
                                                  "conquer", "eat",     "buy",    "rest"};
    return names[kind];
}

static inline MoveKind move_kind(Move move) {
    unsigned kind = RECRUIT;
    while (kind < REST && move >= first_move_of(kind + 1)) {
        kind++;
    }
    return (MoveKind)kind;
}

/* The index of the member, mob, city, dish or weapon that the move names. */
static inline unsigned move_target(Move move) {
    return move - first_move_of(move_kind(move));
}

static inline MoveSet move_bit(Move move) {
    return (MoveSet)1 << move;
}

static inline MoveSet moves_of_kind(MoveKind kind) {
    return move_bit(first_move_of(kind + 1)) - move_bit(first_move_of(kind));
}

static inline bool moves_have(MoveSet moves, Move move) {
    return (moves >> move) & 1;
}

static inline unsigned moves_count(MoveSet moves) {
    return (unsigned)__builtin_popcountll(moves);
}

/* Removes and returns the first move of a set that is not empty. */
static inline Move moves_take(MoveSet *moves) {
    Move first = (Move)__builtin_ctzll(*moves);
    *moves &= *moves - 1;
    return first;
}

/* The move at `index`, from 0, of a set that has more moves than that. */
static inline Move moves_nth(MoveSet moves, unsigned index) {
    for (; index > 0; index--) {
        moves &= moves - 1;
    }
    return moves_take(&moves);
}
