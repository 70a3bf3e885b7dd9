/* What each move of a game cost, in points. */
#pragma once

#include "coach/results.h"
#include "match/record.h"
#include "support/tasks.h"

enum { NODES_PER_REVIEW = 4000000, NODES_PER_QUICK_REVIEW = NODES_PER_REVIEW / 40 };

typedef struct {
    unsigned move_count;
    /* At the start, and after each move: the mover's outlook with the best move, what is proved of
     * each move, and the lead that a search alone gave the mover. */
    Outlook outlooks[MAX_PLIES + 1];
    Results results[MAX_PLIES + 1];
    float searched_leads[MAX_PLIES + 1];
    float point; /* As coach_point. */
} Weighing;

/* A coach that spends about so many nodes on the positions of a whole game. */
Coach review_coach(Search *search, const Network *network, uint64_t nodes);

/* Fails if memory runs out, or if `progress` abandons it. */
bool weigh_moves(const Coach *coach, const Record *record, Progress progress, Weighing *weighing,
                 Error *error);

/* The outlook of a legal move in place of the record's move `index`. Its lead can be compared with
 * those of the played move and the best move. */
Outlook weigh_alternative(const Coach *coach, const Record *record, const Weighing *weighing,
                          unsigned index, Move move);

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

/* Whether the best move is proved to win, and the played one is not. */
static inline bool misses_forced_win(const Weighing *weighing, const Record *record,
                                     unsigned index) {
    const Results *results = &weighing->results[index];
    return result_of(results, best_move(weighing, index)) == WINS &&
           result_of(results, record->moves[index]) != WINS;
}

/* Whether move `index` was a worse mistake than move `other`. A missed win outranks any points. */
static inline bool costs_more(const Weighing *weighing, const Record *record, unsigned index,
                              unsigned other) {
    bool misses = misses_forced_win(weighing, record, index);
    return misses != misses_forced_win(weighing, record, other)
               ? misses
               : points_lost(weighing, index) > points_lost(weighing, other);
}

static inline Outlook played_outlook(const Weighing *weighing, const Record *record,
                                     unsigned index) {
    return outlook_before(record->moves[index], &weighing->outlooks[index + 1]);
}
