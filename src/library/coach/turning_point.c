#include "coach/turning_point.h"

static bool was_ahead_at_the_end(const Record *record, const Evaluation *evaluation,
                                 unsigned player) {
    float margin = margin_after(evaluation, record, record->move_count);
    return (player == 0 ? margin : -margin) > 0;
}

static float chance_lost(const Chances *chances, unsigned player, unsigned index) {
    return chance_for(chances, player, index) - chance_for(chances, player, index + 1);
}

/* Against a far stronger rival the chance can be zero throughout. Then the points decide. */
static bool did_more_harm(const Evaluation *evaluation, const Chances *chances, unsigned player,
                          unsigned index, unsigned other) {
    const float noticeable = 0.005F;
    float lost = chance_lost(chances, player, index);
    float lost_by_other = chance_lost(chances, player, other);
    return lost >= noticeable || lost_by_other >= noticeable
               ? lost > lost_by_other
               : points_lost(evaluation, index) > points_lost(evaluation, other);
}

unsigned find_turning_point(const Record *record, const Evaluation *evaluation,
                            const Chances *chances, const bool among[MAX_PLIES]) {
    if (record->winner == NOBODY) {
        return MAX_PLIES;
    }
    unsigned loser = (unsigned)record->winner ^ 1;
    if (record->ending != PLAYED && was_ahead_at_the_end(record, evaluation, loser)) {
        return MAX_PLIES;
    }
    unsigned worst = MAX_PLIES;
    unsigned missed_win = MAX_PLIES;
    for (unsigned index = record_mover(record, 0) != loser; index < record->move_count;
         index += PLAYERS) {
        if (among && !among[index]) {
            continue;
        }
        missed_win = misses_forced_win(evaluation, record, index) ? index : missed_win;
        if (points_lost(evaluation, index) > 0 &&
            (worst == MAX_PLIES || did_more_harm(evaluation, chances, loser, index, worst))) {
            worst = index;
        }
    }
    return missed_win != MAX_PLIES ? missed_win : worst;
}
