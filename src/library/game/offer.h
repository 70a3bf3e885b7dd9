/* What a move would cost and do, or why it cannot be made. */
#pragma once

#include "game/outcome.h"

/* Why a move is not legal. OBSTACLE_CANNOT_PAY is reported only if no other obstacle applies. */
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
    /* False for recruiting into a full crew, and for promoting an Underboss or a missing member. */
    bool has_price;
    Cost cost;
    Outcome outcome; /* All zero unless the move is legal. */
} Offer;

/* These accept any move that the rules have, legal or not. */
Obstacle move_obstacle(const Rules *rules, const Position *position, Move move);
Offer move_offer(const Rules *rules, const Position *position, Move move);

static inline bool offer_is_legal(const Offer *offer) {
    return offer->obstacle == OBSTACLE_NONE;
}

static inline bool offer_loses_fight(const Offer *offer) {
    return offer_is_legal(offer) && is_lost_fight(&offer->outcome);
}
