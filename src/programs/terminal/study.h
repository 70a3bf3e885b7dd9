/* After a review: stepping through a mistake's two lines on the board, and trying another move. */
#pragma once

#include "coach/review.h"
#include "terminal/prompt.h"

typedef struct {
    const Coach *coach;
    const Record *record;
    const Evaluation *evaluation;
    /* In the order in which the review numbered them. */
    const Mistake *mistakes[MOST_MISTAKES];
    unsigned count;
} Study;

/* Answers the reader's commands until they leave. */
bool study_mistakes(const Study *study, Prompt *prompt, Error *error);
