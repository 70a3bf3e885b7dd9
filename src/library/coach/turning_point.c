#include "coach/turning_point.h"

/* A move that threw away less of the chance than this did not lose the game. */
static const float least_harm = 0.005F;

static bool was_ahead_at_the_end(const Record *record, const Evaluation *evaluation,
                                 unsigned player) {
    float margin = margin_after(evaluation, record, record->move_count);
    return (player == 0 ? margin : -margin) > 0;
}

/* Roughly the chance that a lead gives between equal players. */
static float even_chance(const Evaluation *evaluation, float lead) {
    const float points_per_log_odds = 6;
    return chance_of(lead / (points_per_log_odds * evaluation->point));
}

/* How far a move lowered the mover's chance. Against a far stronger rival the real chance is near
 * zero throughout, and says little. So add half of the drop in the chance between equal players. */
static float harm_of(const Evaluation *evaluation, const Chances *chances, unsigned player,
                     unsigned index) {
    float real = chance_for(chances, player, index) - chance_for(chances, player, index + 1);
    float even = even_chance(evaluation, evaluation->outlooks[index].lead) -
                 even_chance(evaluation, -evaluation->outlooks[index + 1].lead);
    return real + even / 2;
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
    float most_harm = 0;
    unsigned missed_win = MAX_PLIES;
    for (unsigned index = record_mover(record, 0) != loser; index < record->move_count;
         index += PLAYERS) {
        if (among && !among[index]) {
            continue;
        }
        missed_win = misses_forced_win(evaluation, record, index) ? index : missed_win;
        float harm = harm_of(evaluation, chances, loser, index);
        if (points_lost(evaluation, index) > 0 && harm >= least_harm && harm > most_harm) {
            worst = index;
            most_harm = harm;
        }
    }
    return missed_win != MAX_PLIES ? missed_win : worst;
}
