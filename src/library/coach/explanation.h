/* The first two layers of advice: a headline, and the few moves that show its point on the board.
 * The third layer is the reason; see reason.h. */
#pragma once

#include "coach/headline.h"

enum { MOST_SHOWN_MOVES = 4 };

/* A forecast cut down to the moves that matter. */
typedef struct {
    const char *title;
    uint8_t moves[MAX_PLIES];
    unsigned length;
    unsigned shown[MOST_SHOWN_MOVES]; /* The indexes of the moves to show, in order. */
    unsigned shown_count;
    bool has_lead;
    float lead;       /* The first mover's, at the end of the game. */
    bool is_wipe_out; /* As in Outlook. */
} KeyMoves;

/* It borrows nothing but its titles, which are constants, so it can be cached. */
typedef struct {
    Headline headline;
    KeyMoves lines[2];
    unsigned line_count;
} Explanation;

/* Adds a line that shows the forecast's first move, and what becomes of the headline's prize.
 * `outlook` says how the game should end, and may be null. */
void explanation_add_line(Explanation *explanation, const char *title, const Forecast *forecast,
                          const Outlook *outlook);

/* Makes sure that the latest line shows its last move. */
void explanation_show_end(Explanation *explanation);

/* Explains the first move of `best`. */
Explanation explain_hint(const Coach *coach, const Table *table, const Results *results,
                         const Outlook *best);

/* Explains what the first move of `played` gave away. `reader` is as in dilemma_of. */
Explanation explain_mistake(const Coach *coach, const Table *table, const Results *results,
                            const Outlook *best, const Outlook *played, int reader);
