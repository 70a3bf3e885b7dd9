/* The review of a game: its costliest moves, and why other moves were better. */
#pragma once

#include "coach/evaluation.h"
#include "coach/reason.h"

/* A player is usually told of three mistakes at most. Missed wins can take the list beyond that. */
enum { USUAL_MISTAKES = 3, MISTAKES_PER_PLAYER = 8, REASON_SIZE = 2048 };

typedef struct {
    unsigned index; /* The move's index in the record. */
    Comparison lines;
    char reason[REASON_SIZE];
} Mistake;

typedef struct {
    Evaluation evaluation;
    Mistake mistakes[PLAYERS * MISTAKES_PER_PLAYER]; /* In the order of costs_more. */
    unsigned mistake_count;
} Review;

/* Fails unless the game is over. Otherwise a player could use a review as an unrecorded hint. */
static inline bool review_check_finished(const Record *record, Error *error) {
    return record->ending != UNFINISHED ||
           fail(error, ERROR_STALE, "a game cannot be reviewed until it is over");
}

/* Fails if memory runs out, or if `progress` cancels it. */
bool review_game(const Coach *coach, const Record *record, Progress progress, Review *review,
                 Error *error);

/* Which player the text about `player`'s move calls "you": that player if they are a person, or
 * else the other if they are, or else NOBODY. */
int reader_of(const Record *record, unsigned player);
