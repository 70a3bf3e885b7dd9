/* Evaluates every move of a game, to find how many points each one cost. */
#pragma once

#include "coach/results.h"
#include "match/record.h"
#include "support/tasks.h"

enum { NODES_PER_REVIEW = 3600000, NODES_PER_QUICK_REVIEW = NODES_PER_REVIEW / 40 };

typedef struct {
    unsigned move_count;
    /* These three have an entry for the start and for the position after each move. They hold the
     * mover's outlook with the best move, what is proved about each legal move, and the mover's
     * lead by search alone, without hindsight. */
    Outlook outlooks[MAX_PLIES + 1];
    Results results[MAX_PLIES + 1];
    float searched_leads[MAX_PLIES + 1];
    float point; /* As coach_point. */
} Evaluation;

/* A coach whose budget is about `nodes` for a whole game, shared equally between its positions. */
Coach review_coach(Search *search, const Network *network, uint64_t nodes);

/* Fails if memory runs out, or if `progress` cancels it. */
bool evaluate_game(const Coach *coach, const Record *record, Progress progress,
                   Evaluation *evaluation, Error *error);

/* The outlook of a legal move in place of the record's move `index`. Its lead can be compared with
 * those of the played move and the best move. */
Outlook evaluate_alternative(const Coach *coach, const Record *record, const Evaluation *evaluation,
                             unsigned index, Move move);

/* Mob a's expected lead after `count` moves. */
static inline float margin_after(const Evaluation *evaluation, const Record *record,
                                 unsigned count) {
    return record_mover(record, count) == 0 ? evaluation->outlooks[count].lead
                                            : -evaluation->outlooks[count].lead;
}

static inline float points_lost(const Evaluation *evaluation, unsigned index) {
    return evaluation->outlooks[index].lead + evaluation->outlooks[index + 1].lead;
}

static inline Move best_move(const Evaluation *evaluation, unsigned index) {
    return evaluation->outlooks[index].line.moves[0];
}

/* Whether the best move is proved to win, and the played one is not. */
static inline bool misses_forced_win(const Evaluation *evaluation, const Record *record,
                                     unsigned index) {
    const Results *results = &evaluation->results[index];
    return result_of(results, best_move(evaluation, index)) == WINS &&
           result_of(results, record->moves[index]) != WINS;
}

/* Whether move `index` was a worse mistake than move `other`. A missed win outranks any points. */
static inline bool costs_more(const Evaluation *evaluation, const Record *record, unsigned index,
                              unsigned other) {
    bool misses = misses_forced_win(evaluation, record, index);
    return misses != misses_forced_win(evaluation, record, other)
               ? misses
               : points_lost(evaluation, index) > points_lost(evaluation, other);
}

static inline Outlook played_outlook(const Evaluation *evaluation, const Record *record,
                                     unsigned index) {
    return outlook_before(record->moves[index], &evaluation->outlooks[index + 1]);
}
