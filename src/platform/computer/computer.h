/* A computer player for a front end: the network for the rules in force, and room to search.
 * It belongs to one thread. A zeroed one is ready for computer_prepare. */
#pragma once

#include "coach/evaluation.h"
#include "coach/hint.h"
#include "engine/levels.h"
#include "support/error.h"

typedef struct {
    Network *network;
    Search *search;
} Computer;

/* Quick if it is already prepared for these rules. */
bool computer_prepare(Computer *computer, const Rules *rules, Error *error);

/* Prepares, and chooses a move in a game that is not over. */
bool computer_move(Computer *computer, const Rules *rules, const Position *position, Level level,
                   Move *move, Error *error);

/* These borrow from a prepared computer. */
static inline Coach coach_for_hints(const Computer *computer) {
    return (Coach){computer->search, computer->network, NODES_PER_HINT};
}

static inline Coach coach_for_reviews(const Computer *computer) {
    return review_coach(computer->search, computer->network, NODES_PER_REVIEW);
}

void computer_free(Computer *computer);
