/* A computer player for a front end: the network for the current rules, and memory for searching.
 * Only one thread may use it. Zero-initialise it, and then call computer_prepare. */
#pragma once

#include "coach/evaluation.h"
#include "coach/hint.h"
#include "engine/levels.h"
#include "support/error.h"

typedef struct {
    Network *network;
    Search *search;
} Computer;

/* Loads or trains the network for these rules. It returns at once if it already has that
 * network. */
bool computer_prepare(Computer *computer, const Rules *rules, Error *error);

/* Prepares, and chooses a move in a game that is not over. */
bool computer_move(Computer *computer, const Rules *rules, const Position *position, Level level,
                   Move *move, Error *error);

/* These return a coach that uses the computer's network and search, so prepare it first. */
static inline Coach coach_for_hints(const Computer *computer) {
    return (Coach){computer->search, computer->network, NODES_PER_HINT};
}

static inline Coach coach_for_reviews(const Computer *computer) {
    return review_coach(computer->search, computer->network, NODES_PER_REVIEW);
}

void computer_free(Computer *computer);
