/* What each move of a game cost, in points. */
#pragma once

#include "coach/coach.h"
#include "match/record.h"
#include "support/tasks.h"

enum { NODES_PER_REVIEW = 4000000, NODES_PER_QUICK_REVIEW = NODES_PER_REVIEW / 40 };

typedef struct {
    unsigned move_count;
    Outlook
        outlooks[MAX_PLIES + 1]; /* The mover's with the best move: at the start, and after each. */
    float point;                 /* As coach_point. */
} Weighing;

/* A coach that spends about so many nodes on the positions of a whole game. */
Coach review_coach(Search *search, const Network *network, uint64_t nodes);

/* False if `progress` abandons it. */
bool weigh_moves(const Coach *coach, const Record *record, Progress progress, Weighing *weighing);

/* Mob a's expected lead after `count` moves. */
static inline float margin_after(const Weighing *weighing, const Record *record, unsigned count) {
    return record_mover(record, count) == 0 ? weighing->outlooks[count].lead
                                            : -weighing->outlooks[count].lead;
}

static inline float points_lost(const Weighing *weighing, unsigned index) {
    return weighing->outlooks[index].lead + weighing->outlooks[index + 1].lead;
}

static inline Move best_move(const Weighing *weighing, unsigned index) {
    return weighing->outlooks[index].line.moves[0];
}

static inline Outlook played_outlook(const Weighing *weighing, const Record *record,
                                     unsigned index) {
    return outlook_before(record->moves[index], &weighing->outlooks[index + 1]);
}
