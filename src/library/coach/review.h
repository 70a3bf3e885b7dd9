/* The review of a game: its costliest moves, and why other moves were better. */
#pragma once

#include "coach/chance.h"
#include "coach/explanation.h"
#include "coach/reason.h"

/* A player is usually told of three mistakes at most. Missed wins can take the list beyond that. */
enum { USUAL_MISTAKES = 3, MISTAKES_PER_PLAYER = 8, REASON_SIZE = 2048 };

/* A move that costs no more than this is called good. It is in points of the standard game. */
static const float smallest_mistake = 1.5F;

/* The extra place is for a turning point that is not already listed. */
enum { MOST_MISTAKES = PLAYERS * MISTAKES_PER_PLAYER + 1 };

typedef struct {
    unsigned index; /* The move's index in the record. */
    Explanation explanation;
    Comparison lines;
    char reason[REASON_SIZE];
} Mistake;

typedef struct {
    Evaluation evaluation;
    Mistake mistakes[MOST_MISTAKES]; /* In the order of costs_more. */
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

/* The listed mistake at move `index`, or null. */
const Mistake *mistake_at(const Review *review, unsigned index);

/* The loser's mistake that did most to lose the game, or null if none did. */
const Mistake *turning_point(const Review *review, const Record *record, const Chances *chances);

/* Which player the text about `player`'s move calls "you": that player if they are a person, or
 * else the other if they are, or else NOBODY. */
int reader_of(const Record *record, unsigned player);
