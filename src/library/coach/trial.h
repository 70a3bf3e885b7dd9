/* Trying another move in a reviewed game, and being told whether it would have done better. */
#pragma once

#include "coach/review.h"

typedef enum { TRIED_WORSE, TRIED_SAME, TRIED_BETTER, TRIED_BEST } TrialResult;

typedef struct {
    TrialResult result; /* Compared with the move that was played. */
    float points_lost;  /* Compared with the best move. */
    Line line;
    Explanation explanation; /* It does not give the best move away. */
} Trial;

/* Evaluates a legal move in place of the record's move `index`, and adds the verdict to `text`. */
Trial try_move(const Coach *coach, const Record *record, const Evaluation *evaluation,
               unsigned index, Move move, Text *text);
