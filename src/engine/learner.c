/* Sums run in a fixed order, so the result does not depend on the width of the vectors. */
#include "engine/learner.h"

#include "support/speed.h"

#include <stdlib.h>

enum { LANES = 8 };

typedef struct {
    _Alignas(32) float units[HIDDEN_UNITS];
} FloatRow;

struct Learner {
    unsigned row_count;
    FloatRow outputs[PHASES];
    FloatRow rows[];
};

static void randomise(FloatRow *row, float reach, Random *random) {
    for (unsigned unit = 0; unit < HIDDEN_UNITS; unit++) {
        row->units[unit] = reach * ((float)random_below(random, 2001) - 1000) / 1000;
    }
}

Learner *learner_new(const InputLayout *layout, Random *random) {
    Learner *learner =
        aligned_alloc(_Alignof(Learner), sizeof *learner + layout->row_count * sizeof(FloatRow));
    if (!learner) {
        return NULL;
    }
    learner->row_count = layout->row_count;
    /* The phases start alike, so that at first what one learns suits the others too. */
    randomise(&learner->outputs[0], 0.4F, random);
    for (unsigned phase = 1; phase < PHASES; phase++) {
        learner->outputs[phase] = learner->outputs[0];
    }
    for (unsigned row = 0; row < layout->row_count; row++) {
        randomise(&learner->rows[row], 0.015F, random);
    }
    return learner;
}

HOT_INLINE void add_scaled(FloatRow *restrict to, const FloatRow *restrict from, float scale) {
#pragma GCC unroll 128
    for (unsigned unit = 0; unit < HIDDEN_UNITS; unit++) {
        to->units[unit] += from->units[unit] * scale;
    }
}

HOT_INLINE float activate(FloatRow *restrict hidden, const FloatRow *restrict output) {
    float lanes[LANES] = {0};
    for (unsigned unit = 0; unit < HIDDEN_UNITS; unit++) {
        hidden->units[unit] = hidden->units[unit] > 0 ? hidden->units[unit] : 0;
    }
    for (unsigned first = 0; first < HIDDEN_UNITS; first += LANES) {
        for (unsigned lane = 0; lane < LANES; lane++) {
            lanes[lane] += hidden->units[first + lane] * output->units[first + lane];
        }
    }
    return ((lanes[0] + lanes[1]) + (lanes[2] + lanes[3])) +
           ((lanes[4] + lanes[5]) + (lanes[6] + lanes[7]));
}

FOR_EACH_CPU static void study(Learner *learner, const Lesson *lesson, float rate) {
    const Inputs *inputs = &lesson->inputs;
    FloatRow *output = &learner->outputs[inputs->phase];
    FloatRow hidden = {0};
    for (unsigned i = 0; i < inputs->flag_count; i++) {
        add_scaled(&hidden, &learner->rows[inputs->flags[i]], 1);
    }
    for (unsigned i = 0; i < inputs->amount_count; i++) {
        add_scaled(&hidden, &learner->rows[inputs->amount_rows[i]],
                   (float)inputs->amounts[i] / AMOUNT_ONE);
    }
    float step = rate * (lesson->target - chance_of(activate(&hidden, output)));

    FloatRow blame;
    for (unsigned unit = 0; unit < HIDDEN_UNITS; unit++) {
        blame.units[unit] = (hidden.units[unit] > 0 ? step : 0) * output->units[unit];
    }
    add_scaled(output, &hidden, step);
    for (unsigned i = 0; i < inputs->flag_count; i++) {
        add_scaled(&learner->rows[inputs->flags[i]], &blame, 1);
    }
    for (unsigned i = 0; i < inputs->amount_count; i++) {
        add_scaled(&learner->rows[inputs->amount_rows[i]], &blame,
                   (float)inputs->amounts[i] / AMOUNT_ONE);
    }
}

void learner_study(Learner *learner, const Lesson *lesson, float rate) {
    study(learner, lesson, rate);
}

static void round_row(const FloatRow *from, float scale, Row *to) {
    for (unsigned unit = 0; unit < HIDDEN_UNITS; unit++) {
        float value = from->units[unit] * scale;
        value = value < INT16_MAX ? value : INT16_MAX;
        value = value > -INT16_MAX ? value : -INT16_MAX;
        to->units[unit] = (int16_t)(value + (value < 0 ? -0.5F : 0.5F));
    }
}

void learner_export(const Learner *learner, Network *network) {
    for (unsigned phase = 0; phase < PHASES; phase++) {
        round_row(&learner->outputs[phase], OUTPUT_ONE, &network->outputs[phase]);
    }
    for (unsigned row = 0; row < learner->row_count; row++) {
        float scale =
            row < network->layout.first_amount_row ? HIDDEN_ONE : (float)HIDDEN_ONE / AMOUNT_ONE;
        round_row(&learner->rows[row], scale, &network->rows[row]);
    }
}
