/* What a move would cost and do, or why it cannot be made. */
#pragma once

#include "game/outcome.h"

/* The conditions that no purse can mend come first. */
typedef enum {
    OBSTACLE_NONE,
    OBSTACLE_GAME_OVER,
    OBSTACLE_CREW_FULL,
    OBSTACLE_NO_SUCH_MEMBER,
    OBSTACLE_TOP_RANK,
    OBSTACLE_OWN_MOB,
    OBSTACLE_WIPED_OUT,
    OBSTACLE_HOT,
    OBSTACLE_NOTHING_TO_STEAL,
    OBSTACLE_CITY_OWNED,
    OBSTACLE_NOT_HUNGRY,
    OBSTACLE_SOLD,
    OBSTACLE_CANNOT_PAY,
} Obstacle;

typedef struct {
    Move move;
    Obstacle obstacle;
    bool has_price; /* A full crew, or a member who cannot rise, has none. */
    Cost cost;
    Outcome outcome; /* Zero unless it is legal. */
} Offer;

/* These take any move of the rules. */
Obstacle move_obstacle(const Rules *rules, const Position *position, Move move);
Offer move_offer(const Rules *rules, const Position *position, Move move);

static inline bool offer_is_legal(const Offer *offer) {
    return offer->obstacle == OBSTACLE_NONE;
}

static inline bool offer_loses_fight(const Offer *offer) {
    return offer_is_legal(offer) && offer->outcome.kind == ATTACK && !offer->outcome.won;
}
