#include "coach/chance.h"

#include "engine/network.h"

#include <math.h>

/* The last row is only there to blend with. */
static const Form forms_by_level[TOP_LEVEL + 2] = {
    [1] = {4.709F, 3.629F}, [2] = {2.293F, 5.844F}, [3] = {1.221F, 1.051F},
    [4] = {0.467F, 0.277F}, [5] = {0.094F, 0.016F}, [6] = {0.050F, 0.005F},
};

/* Even the last move leaves this much doubt. */
static const float least_scatter = 0.01F;

Form form_of(Level level) {
    const Form *below = &forms_by_level[level_floor(level)];
    const Form *above = below + 1;
    float share = (float)(level.tenths % TENTHS) / TENTHS;
    return (Form){below->slip + share * (above->slip - below->slip),
                  below->scatter + share * (above->scatter - below->scatter)};
}

/* Mob a's chance at a ply, when best play would give it that lead. */
static float winning_chance(const Rules *rules, unsigned ply, float lead,
                            const Form forms[PLAYERS]) {
    float scatter = least_scatter;
    for (unsigned player = 0; player < PLAYERS; player++) {
        unsigned moves = rules->weeks - (ply + 1 - player) / PLAYERS;
        lead += (player == 0 ? -forms[player].slip : forms[player].slip) * (float)moves;
        scatter += forms[player].scatter * (float)moves;
    }
    return chance_of(lead / sqrtf(scatter));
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

void fill_chances(const Record *record, const Evaluation *evaluation, const Form forms[PLAYERS],
                  Chances *chances) {
    float *values = chances->values;
    for (unsigned count = record->move_count + 1; count-- > 0;) {
        values[count] =
            winning_chance(record->rules, record->start.ply + count,
                           margin_after(evaluation, record, count) / evaluation->point, forms);
        if (count < record->move_count) {
            /* The chance before a move is that with the best one, so no move can raise it. */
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
    const Form forms[PLAYERS] = {form_of(chances.levels[0]), form_of(chances.levels[1])};
    fill_chances(record, evaluation, forms, &chances);
    return chances;
}
