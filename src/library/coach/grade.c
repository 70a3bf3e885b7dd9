#include "coach/grade.h"

/* The least costs of these grades, in points of the standard game. */
static const float cost_of_mistake = 3;
static const float cost_of_blunder = 6;

Grade grade_of_move(const Review *review, const Record *record, unsigned index) {
    const Evaluation *evaluation = &review->evaluation;
    float cost = points_lost(evaluation, index) / evaluation->point;
    if (cost >= cost_of_blunder || misses_forced_win(evaluation, record, index)) {
        return GRADE_BLUNDER;
    }
    if (cost >= cost_of_mistake) {
        return GRADE_MISTAKE;
    }
    /* The review may list a cheap move, such as the one that lost a close game. */
    if (cost > smallest_mistake || mistake_at(review, index)) {
        return GRADE_INACCURACY;
    }
    return best_move(evaluation, index) == record->moves[index] ? GRADE_BEST : GRADE_GOOD;
}
