/* The learned evaluation: one hidden layer, in integers so that every machine agrees on it. */
#pragma once

#include "engine/forward.h"

/* What a score measures. Scores are always from the mover's side. */
typedef enum {
    /* Mostly the win, with some points so that it still plays well once the winner is clear. */
    FOR_BOTH,
    FOR_WIN,    /* The log-odds of winning, with SCORE_ONE as 1. */
    FOR_POINTS, /* The lead at the end; see points_of_score. */
} Aim;
enum { AIMS = FOR_POINTS + 1 };

/* A finished game scores SCORE_WON plus the winner's margin, negated if the mover lost. With
 * FOR_POINTS that applies only to a wipe-out. The network's own scores stay within
 * MAX_UNDECIDED_SCORE. */
enum { SCORE_ONE = 256, MAX_UNDECIDED_SCORE = 8000, SCORE_WON = 10000, MAX_MARGIN = 1000 };

/* In the standard game: the points that SCORE_ONE stands for, and the lead that a wipe-out counts
 * as. */
enum { POINTS_IN_ONE = 4, SCORE_POINT = SCORE_ONE / POINTS_IN_ONE, WIPE_OUT_POINTS = 50 };

/* The FOR_POINTS score of a game that is won on a tie-break. */
enum { SCORE_TIE_BREAK = SCORE_POINT / 4 };

/* The fixed-point value of 1.0 in a hidden unit, and in an output weight. */
enum { HIDDEN_ONE = 2048, OUTPUT_ONE = 1024 };

typedef struct {
    Rules rules; /* Its own copy, since weights suit only the rules that they were trained on. */
    InputLayout layout;
    Forward *forward;
    Row outputs[AIMS][PHASES];
    Row rows[];
} Network;

/* Allocates a network with all weights zero. Null if memory runs out. */
Network *network_new(const Rules *rules);
void network_free(Network *network);

/* Recomputes the FOR_BOTH output weights. Call it after changing those of the other two aims. */
void network_blend(Network *network);

/* `last` makes it quicker for a series of similar positions under the same weights. It may be null.
 */
int evaluate_after(const Network *network, const Position *position, Aim aim, LastPass *last);

static inline int evaluate_for(const Network *network, const Position *position, Aim aim) {
    return evaluate_after(network, position, aim, NULL);
}

static inline int evaluate(const Network *network, const Position *position) {
    return evaluate_for(network, position, FOR_BOTH);
}

static inline bool is_decided(int score) {
    return score >= SCORE_WON || score <= -SCORE_WON;
}

/* The lead that a score FOR_POINTS stands for. */
float points_of_score(const Network *network, int score);

/* The mover's chance of winning, from 0 to 1. */
float chance_of(float log_odds);
