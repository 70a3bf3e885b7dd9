/* What the files that find a move's purpose have in common. Every number in a clause comes from the
 * board. The forecast says which prize the move is for, as in "helps pay for Reno". */
#pragma once

#include "coach/dilemma.h"
#include "coach/theme.h"
#include "game/legal.h"

typedef struct {
    Theme theme;
    Prize prize;  /* What the move helps to win or to protect. */
    Wording why;  /* A clause that follows the move: "you need 9 power to beat the Wharf Dogs". */
    Wording more; /* It continues `why` if there is room, and may be empty. */
} Purpose;

/* There is a file for each group of moves. Each function finds how the better move, which must be
 * of its group, helps with a prize. With PRIZE_NONE it always succeeds, by saying what the move
 * does. */
typedef bool PurposeFinder(const Dilemma *dilemma, Prize prize, Purpose *purpose);
PurposeFinder purpose_of_attack, purpose_of_power, purpose_of_strength, purpose_of_conquest,
    purpose_of_heist, purpose_of_weapon;

/* It always returns true, so that a finder can end with `condition && found(...)`. */
static inline bool found(Purpose *purpose, Theme theme, Wording why, Wording more) {
    purpose->theme = theme;
    purpose->why = why;
    purpose->more = more;
    return true;
}

static const Wording no_words = {""};

/* ", and have only 4". It continues a clause that says what the mover needs. */
static inline Wording has_only(const Dilemma *dilemma, unsigned amount) {
    const char *verb = dilemma->mover == dilemma->reader ? "have" : "has";
    return amount > 0 ? wording(", and %s only %u", verb, amount) : wording(", and %s none", verb);
}

static inline uint32_t price_of_city(const Dilemma *dilemma, const Position *position, Prize city) {
    return city_cost(rates_of(dilemma->table->rules, position, dilemma->mover),
                     position->city_values[city.index]);
}

static inline bool mover_beats(const Dilemma *dilemma, unsigned mob) {
    const Mob *mobs = dilemma->table->position.mobs;
    return attacker_wins(mobs[dilemma->mover].power, mobs[mob].power);
}

/* Whether the mover gains from a prize in the better forecast. */
static inline bool goes_for(const Dilemma *dilemma, Prize prize) {
    return share_of(dilemma->better, prize).first[dilemma->mover] != MAX_PLIES;
}
