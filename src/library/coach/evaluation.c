/* A game is evaluated backwards from its last move. When the search finds no better move than the
 * one played, the position takes its lead from the position after it, which has the benefit of
 * hindsight. So one series of leads gives both the review's chart and each move's loss. */
#include "coach/evaluation.h"

#include "coach/advice.h"
#include "coach/proof.h"
#include "game/legal.h"

#include <math.h>
#include <stdlib.h>

/* A move must gain more than this to be called better. It is in points of the standard game. */
static const float search_noise = 0.4F;

/* Later play may show that a mistake cost more than the search saw, but it is charged at most this
 * many times the searched loss. The rest might have followed the other move too. */
static const float most_hindsight = 2;

Coach review_coach(Search *search, const Network *network, uint64_t nodes) {
    return (Coach){search, network, nodes / network->rules.tables.last_ply + 1};
}

/* The played move's lead includes hindsight, and another move's does not, so they cannot be
 * compared directly. `gain` is the other move's advantage when both are only searched, and it
 * limits how far ahead that move may be. */
static Outlook limit_hindsight(Outlook other, float gain, const Outlook *played) {
    return with_lead_at_most(other, played->lead + (gain > 0 ? most_hindsight * gain : gain));
}

Outlook evaluate_alternative(const Coach *coach, const Record *record, const Evaluation *evaluation,
                             unsigned index, Move move) {
    Outlook played = played_outlook(evaluation, record, index);
    if (move == record->moves[index]) {
        return played;
    }
    Position position = record_position(record, index);
    Outlook other = outlook_after(coach, &position, move);
    float gain = other.lead + evaluation->searched_leads[index + 1];
    return agree_with_result(coach, &evaluation->results[index],
                             limit_hindsight(other, gain, &played));
}

/* The advised move if it is better than the played one, and otherwise the played one. */
static Outlook better_of(const Coach *coach, const Record *record, const Evaluation *evaluation,
                         unsigned index, Move advised) {
    Outlook played = played_outlook(evaluation, record, index);
    Outlook other = evaluate_alternative(coach, record, evaluation, index, advised);
    Result result = result_of(&evaluation->results[index], advised);
    Result played_result = result_of(&evaluation->results[index], record->moves[index]);
    if (result == WINS && played_result == LOSES) {
        other.lead = fmaxf(other.lead, played.lead);
        return other;
    }
    float noise = other.is_exact && played.is_exact ? 0 : search_noise * coach_point(coach);
    /* The played move is known to be the best only if the advised one was solved too. */
    played.is_exact = played.is_exact && other.is_exact;
    return other.lead > played.lead + noise ? other : played;
}

/* Evaluates the position after `count` moves. All later positions must have been evaluated. */
static void evaluate_position(const Coach *coach, Prover *prover, const Record *record,
                              unsigned count, Evaluation *evaluation) {
    Position position = record_position(record, count);
    Outlook best = best_outlook(coach, &position, 0);
    Results *results = &evaluation->results[count];
    *results = prove_results(coach, prover, &position);
    evaluation->searched_leads[count] = best.lead;
    if (!position_is_over(&position)) {
        best = advise(coach, &position, results, legal_moves(record->rules, &position), &best);
    }
    evaluation->outlooks[count] =
        count < record->move_count ? better_of(coach, record, evaluation, count, best.line.moves[0])
                                   : agree_with_result(coach, results, best);
}

bool evaluate_game(const Coach *coach, const Record *record, Progress progress,
                   Evaluation *evaluation, Error *error) {
    Prover *prover = prover_new(record->rules);
    if (!prover) {
        return fail_no_memory(error);
    }
    unsigned count = record->move_count;
    evaluation->move_count = count;
    evaluation->point = coach_point(coach);
    evaluate_position(coach, prover, record, count, evaluation);
    bool goes_on = true;
    for (unsigned index = count; goes_on && index-- > 0;) {
        evaluate_position(coach, prover, record, index, evaluation);
        goes_on = report_progress(progress, (double)(count - index) / count);
    }
    free(prover);
    return goes_on || fail(error, ERROR_SYSTEM, "the review was stopped");
}
