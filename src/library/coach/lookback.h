/* Looking back on a reviewed game: what won it, and whether another move would have done better. */
#pragma once

#include "coach/review.h"

/* The moves that brought the winner most points. Adds nothing unless the game was played out, and
 * nothing if the loser wiped out their own mob. */
void write_what_won(const Record *record, Text *text);

typedef enum { TRIED_WORSE, TRIED_SAME, TRIED_BETTER, TRIED_BEST } TrialResult;

typedef struct {
    TrialResult result; /* Beside the move that was played. */
    float points_lost;
    Line line;
} Trial;

/* Weighs another legal move in place of the record's move `index`, and adds the verdict to `text`.
 */
Trial try_move(const Coach *coach, const Record *record, const Weighing *weighing, unsigned index,
               Move move, Text *text);
