/* Everything that affects play, as a flat value with no pointers, names or padding. Copy it by
 * assignment and compare it with memcmp. */
#pragma once

#include "core/laws.h"
#include "game/rules.h"
#include "support/speed.h"

#include <string.h>

enum { NOBODY = -1 };

typedef struct {
    /* The members' ranks. Bit N of at_most[P - 1] is set if member N has a power of at most P. A
     * promotion costs the member's power times promote_price, so at_most[P - 1] is also the set of
     * members whom a mob with P times that price can afford to promote. */
    uint16_t at_most[HIGHEST_POWER - 1];
    uint8_t size;
    uint8_t power;
    uint32_t wealth;
    uint16_t cities; /* A bit for each one owned. */
    uint16_t land;   /* Their total value. */
} Mob;

typedef struct {
    uint32_t score;
    uint16_t strength;
    uint16_t money;
} Player;

typedef struct {
    Mob mobs[MAX_MOBS];
    uint8_t city_values[MAX_CITIES];
    Player players[PLAYERS];
    /* The moves whose target is still available to either player: a living mob, a free city or an
     * unsold weapon. It is empty exactly when the game is over. */
    MoveSet open;
    uint8_t weapons[PLAYERS]; /* A bit for each one owned. */
    uint16_t heat;            /* The last move if it was an attack or a heist, else MOVE_NONE. */
    uint32_t ply;             /* Moves made. */
} Position;

static inline unsigned position_mover(const Position *position) {
    return position->ply & 1;
}

static inline bool position_is_over(const Position *position) {
    return position->open == 0;
}

static inline bool position_has_wipe_out(const Position *position) {
    return position->mobs[0].size == 0 || position->mobs[1].size == 0;
}

static inline const Rates *rates_of(const Rules *rules, const Position *position, unsigned player) {
    return &rules->tables.rates[position->weapons[player]];
}

static inline unsigned member_power(const Mob *mob, unsigned member) {
    return HIGHEST_POWER - (mob->at_most[0] >> member & 1U) - (mob->at_most[1] >> member & 1U) -
           (mob->at_most[2] >> member & 1U);
}

static inline void mob_add_member(Mob *mob, unsigned power) {
    uint16_t bit = (uint16_t)(1U << mob->size++);
    for (unsigned level = power; level < HIGHEST_POWER; level++) {
        mob->at_most[level - 1] |= bit;
    }
    mob->power = (uint8_t)(mob->power + power);
}

/* Raises a member by one rank. `power` is their power now, which must be below HIGHEST_POWER. */
static inline void mob_promote(Mob *mob, unsigned member, unsigned power) {
    mob->at_most[power - 1] ^= (uint16_t)(1U << member);
    mob->power++;
}

/* Returns the power of the member who fell. */
static inline unsigned mob_lose_last(Mob *mob) {
    unsigned power = member_power(mob, --mob->size);
    for (unsigned level = 0; level < HIGHEST_POWER - 1; level++) {
        mob->at_most[level] &= (uint16_t) ~(1U << mob->size);
    }
    mob->power = (uint8_t)(mob->power - power);
    return power;
}

static inline void position_give_city(Position *position, unsigned mob, unsigned city) {
    position->mobs[mob].cities |= (uint16_t)(1U << city);
    position->mobs[mob].land = (uint16_t)(position->mobs[mob].land + position->city_values[city]);
}

static inline uint32_t mob_income(const Rules *rules, const Mob *mob) {
    return mob->land * rules->city_income;
}

static inline uint32_t wealth_bonus(const Rules *rules, const Mob *mob) {
    return mob->wealth / rules->wealth_per_point;
}

/* The player who wins if the game ends here: the one not wiped out, or else the one with the higher
 * score, or else the richer, or else the second player. */
static inline int position_leader(const Position *position) {
    const Player *players = position->players;
    if (position_has_wipe_out(position)) {
        return position->mobs[0].size == 0;
    }
    if (players[0].score != players[1].score) {
        return players[1].score > players[0].score;
    }
    return position->mobs[1].wealth >= position->mobs[0].wealth;
}

/* The winning player, or NOBODY while the game goes on. */
static inline int position_winner(const Position *position) {
    return position_is_over(position) ? position_leader(position) : NOBODY;
}

/* The score with the wealth bonus. A finished game's score already includes the bonus. */
static inline uint32_t score_with_bonus(const Rules *rules, const Position *position,
                                        unsigned player) {
    uint32_t bonus = position_is_over(position) ? 0 : wealth_bonus(rules, &position->mobs[player]);
    return position->players[player].score + bonus;
}

/* The weeks in which the mover still has a move, this one included. */
static inline unsigned weeks_left(const Rules *rules, const Position *position) {
    return position_is_over(position) ? 0 : rules->weeks - position->ply / PLAYERS;
}

/* The moves that a player still has, in a game that is not over. */
static inline unsigned moves_left_for(const Rules *rules, const Position *position,
                                      unsigned player) {
    return rules->weeks - (position->ply + 1 - player) / PLAYERS;
}

/* The week, counted from 1. A finished game stays in the week of its last move. */
static inline unsigned position_week(const Position *position) {
    return (position->ply - (position_is_over(position) && position->ply > 0)) / PLAYERS + 1;
}

/* The player who owns a weapon, or NOBODY. */
static inline int position_weapon_owner(const Position *position, unsigned weapon) {
    return position->weapons[0] >> weapon & 1 ? 0 : position->weapons[1] >> weapon & 1 ? 1 : NOBODY;
}

/* Each 64-bit word is hashed independently and the results are added, so that the processor can
 * work on several at once. */
HOT_INLINE uint64_t position_hash(const Position *position) {
    uint64_t words[sizeof(Position) / sizeof(uint64_t)];
    memcpy(words, position, sizeof words);
    uint64_t hash = 0;
    for (unsigned i = 0; i < sizeof words / sizeof *words; i++) {
        uint64_t mixed = (words[i] ^ words[i] >> 29) * (0x9E3779B97F4A7C15U * (2 * i + 1));
        hash += mixed ^ mixed >> 32;
    }
    return hash * 0xBF58476D1CE4E5B9U;
}

/* The mob that owns a city, or NOBODY. */
int position_city_owner(const Position *position, unsigned city);

/* Recomputes `open`. Call it after setting a position's fields by hand. */
void position_update_open(const Rules *rules, Position *position);

/* Whether heat protects `mob` on the coming move. `job` is ATTACK or STEAL. */
bool position_is_hot(const Rules *rules, const Position *position, unsigned mob, MoveKind job);

/* Convert between a role's initial (U, C, S or A, in either case) and its power. Any other letter
 * gives 0. */
unsigned power_of_letter(char letter);
char letter_of_power(unsigned power);
