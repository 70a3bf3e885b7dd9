#include "coach/chance.h"

#include "engine/network.h"

#include <math.h>

/* The extra row of zeros at the end lets error_model_of interpolate at the top level. */
static const ErrorModel models_by_level[TOP_LEVEL + 2] = {
    [1] = {5.654F, 25.556F, 0.00F, 3.92F}, [2] = {3.240F, 10.417F, 0.15F, 0.29F},
    [3] = {1.786F, 2.007F, 0.28F, 0.26F},  [4] = {0.917F, 0.370F, 0.29F, 0.09F},
    [5] = {0.421F, 0.042F, 0.66F, 0.05F},  [6] = {0.361F, 0.017F, 0.66F, 0.05F},
};

/* The variance when no moves are left. It keeps winning_chance from dividing by zero. */
static const float least_variance = 0.01F;

/* What a win on the tie-break counts as. A smaller lead gets only its share of the steadiness, so
 * that the chance does not jump at 0. */
static const float slight_lead = (float)SCORE_TIE_BREAK / SCORE_POINT;

ErrorModel error_model_between(const ErrorModel *from, const ErrorModel *to, float share) {
    return (ErrorModel){from->mean_loss + share * (to->mean_loss - from->mean_loss),
                        from->variance + share * (to->variance - from->variance),
                        from->steadiness + share * (to->steadiness - from->steadiness),
                        from->large_lead_bonus +
                            share * (to->large_lead_bonus - from->large_lead_bonus)};
}

ErrorModel error_model_of(Level level) {
    const ErrorModel *below = &models_by_level[level_floor(level)];
    return error_model_between(below, below + 1, (float)(level.tenths % TENTHS) / TENTHS);
}

/* Mob a's chance of winning from `ply`, given its lead with best play. Each remaining move costs
 * its player their mean loss, and adds their variance. */
static float winning_chance(const Rules *rules, unsigned ply, float lead,
                            const ErrorModel models[PLAYERS]) {
    float steadiness = fminf(models[0].steadiness, models[1].steadiness);
    lead += steadiness * fmaxf(-1, fminf(1, lead / slight_lead));
    float variance = least_variance;
    for (unsigned player = 0; player < PLAYERS; player++) {
        unsigned moves = rules->weeks - (ply + 1 - player) / PLAYERS;
        lead += (player == 0 ? -models[player].mean_loss : models[player].mean_loss) * (float)moves;
        variance += models[player].variance * (float)moves;
    }
    float deviations = lead / sqrtf(variance);
    float bonus = fminf(models[0].large_lead_bonus, models[1].large_lead_bonus);
    return chance_of(deviations + bonus * deviations * fabsf(deviations));
}

static Level level_of(const Record *record, unsigned player, const Level even_levels[PLAYERS]) {
    const Level known[] = {record->players[player].level, even_levels[player],
                           record->players[player ^ 1].level, even_levels[player ^ 1]};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        if (known[i].tenths > 0) {
            return known[i];
        }
    }
    return whole_level(DEFAULT_LEVEL);
}

void fill_chances(const Record *record, const Evaluation *evaluation,
                  const ErrorModel models[PLAYERS], Chances *chances) {
    float *values = chances->values;
    for (unsigned count = record->move_count + 1; count-- > 0;) {
        values[count] =
            winning_chance(record->rules, record->start.ply + count,
                           margin_after(evaluation, record, count) / evaluation->point, models);
        if (count < record->move_count) {
            /* The chance before a move assumes the best move, so the move played cannot raise
             * it. */
            values[count] = (record_mover(record, count) == 0 ? fmaxf : fminf)(values[count],
                                                                               values[count + 1]);
        } else if (record->ending == PLAYED) {
            values[count] = (float)(record->winner == 0);
        }
    }
}

Chances chances_in(const Record *record, const Evaluation *evaluation,
                   const Level even_levels[PLAYERS]) {
    Chances chances = {
        .levels = {level_of(record, 0, even_levels), level_of(record, 1, even_levels)}};
    const ErrorModel models[PLAYERS] = {error_model_of(chances.levels[0]),
                                        error_model_of(chances.levels[1])};
    fill_chances(record, evaluation, models, &chances);
    return chances;
}
