/* Advice for people: the review of a game, and hints. Both count nodes, so they are repeatable. */
#pragma once

#include "engine/search.h"
#include "match/record.h"
#include "support/tasks.h"

enum { MISTAKES_PER_PLAYER = 3, REASON_SIZE = 512 };

/* Chances run from 0 to 1. */
typedef struct {
    float before; /* The mover's, with the best move. */
    float after;  /* The mover's, with the move that was played. */
    Move best;
} Verdict;

typedef struct {
    unsigned ply;
    char reason[REASON_SIZE];
} Mistake;

typedef struct {
    unsigned plies;
    float chances[MAX_PLIES + 1]; /* Mob a's, at the start and after each move. */
    Verdict verdicts[MAX_PLIES];
    Mistake mistakes[PLAYERS * MISTAKES_PER_PLAYER]; /* The costliest first. */
    unsigned mistake_count;
} Review;

/* Fails if memory runs out, or if `progress`
 * abandons it. */
bool review_game(Search *search, const Network *network, const Record *record, Progress progress,
                 Review *review, Error *error);

/* The best move in a game that is not over. Adds the reason for it to `reason`. */
Move find_hint(Search *search, const Network *network, const Table *table, Text *reason);

/* The chance of winning that a search's score stands for. */
float winning_chance(int score);
