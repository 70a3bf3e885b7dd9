/* After a review: stepping through a mistake's two lines on the board, and trying another move. */
#pragma once

#include "coach/review.h"
#include "terminal/prompt.h"

typedef struct {
    const Coach *coach;
    const Record *record;
    const Evaluation *evaluation;
    const Mistake *mistakes[PLAYERS * MISTAKES_PER_PLAYER]; /* As the reader saw them numbered. */
    unsigned count;
} Study;

/* Answers the reader until they have had enough. */
bool study_mistakes(const Study *study, Prompt *prompt, Error *error);
