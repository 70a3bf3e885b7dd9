/* After a review: seeing a mistake on the board, reading its details, and trying another move. */
#pragma once

#include "coach/review.h"
#include "terminal/prompt.h"

typedef struct {
    const Coach *coach;
    const Record *record;
    const Review *review;
    /* In the order in which the review numbered them. */
    const Mistake *mistakes[MOST_MISTAKES];
    unsigned count;
} Study;

/* Answers the reader's commands until they leave. */
bool study_mistakes(const Study *study, Prompt *prompt, Error *error);

/* Lets `player` try each of their mistakes again, in the order of play, without showing the answers
 * first. */
bool try_all_again(const Study *study, unsigned player, Prompt *prompt, Error *error);
