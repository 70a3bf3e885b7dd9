/* The learned evaluation: one hidden layer, in integers so that every machine agrees on it. */
#pragma once

#include "engine/forward.h"

/* What a score measures. It is always the mover's. */
typedef enum {
    FOR_BOTH,   /* Mostly the win. The points keep a settled game worth playing. */
    FOR_WIN,    /* The log-odds of winning, with SCORE_ONE as 1. */
    FOR_POINTS, /* The lead at the end; see points_of_score. */
} Aim;
enum { AIMS = FOR_POINTS + 1 };

/* A finished game scores SCORE_WON plus the winner's margin, or minus that. For points, only a
 * wipe-out does. */
enum { SCORE_ONE = 256, SCORE_SURE = 8000, SCORE_WON = 10000, MAX_MARGIN = 1000 };

/* In the standard game: the points that SCORE_ONE stands for, and the lead that a wipe-out counts
 * as. */
enum { POINTS_IN_ONE = 4, SCORE_POINT = SCORE_ONE / POINTS_IN_ONE, WIPE_OUT_POINTS = 50 };

/* The score for points of a game that is won on a tie-break. */
enum { SCORE_TIE_BREAK = SCORE_POINT / 4 };

/* What 1.0 is in a hidden unit, and in an output weight. */
enum { HIDDEN_ONE = 2048, OUTPUT_ONE = 1024 };

typedef struct {
    Rules rules; /* Its own copy, since weights suit only the rules that they were trained on. */
    InputLayout layout;
    Forward *forward;
    Row outputs[AIMS][PHASES];
    Row rows[];
} Network;

/* With all weights zero. Null if memory runs out. */
Network *network_new(const Rules *rules);
void network_free(Network *network);

/* Works out the outputs for both aims together, after those for each have changed. */
void network_blend(Network *network);

int evaluate_for(const Network *network, const Position *position, Aim aim);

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
