/* Sums run in a fixed order, so the result does not depend on the width of the vectors. */
#include "engine/learner.h"

#include "support/aligned.h"
#include "support/speed.h"

#include <stdlib.h>

enum { LANES = 8 };

/* Predicting the lead matters less than predicting the win, so its error has a lower weight. That
 * error is also capped, so that one lopsided game cannot undo what the others taught. */
static const float weight_of_lead = 0.3F;
static const float most_lead_error = 1;

/* In the integer network a hidden unit overflows at 16. So training pulls any unit that is beyond
 * `hidden_limit` back towards it. */
static const float hidden_limit = 7;
static const float pull_back = 0.02F;

typedef struct {
    _Alignas(64) float units[HIDDEN_UNITS];
} FloatRow;

struct Learner {
    unsigned row_count;
    FloatRow for_win[PHASES];
    FloatRow for_points[PHASES];
    FloatRow rows[];
};

static void randomise(FloatRow *row, float limit, Random *random) {
    for (unsigned unit = 0; unit < HIDDEN_UNITS; unit++) {
        row->units[unit] = limit * ((float)random_below(random, 2001) - 1000) / 1000;
    }
}

Learner *learner_new(const InputLayout *layout, Random *random) {
    Learner *learner =
        aligned_alloc(_Alignof(Learner), sizeof *learner + layout->row_count * sizeof(FloatRow));
    if (!learner) {
        return NULL;
    }
    learner->row_count = layout->row_count;
    /* All phases start with the same output weights, so that the hidden layer's first lessons suit
     * them all. */
    randomise(&learner->for_win[0], 0.3F, random);
    for (unsigned phase = 0; phase < PHASES; phase++) {
        learner->for_win[phase] = learner->for_points[phase] = learner->for_win[0];
    }
    for (unsigned row = 0; row < layout->row_count; row++) {
        randomise(&learner->rows[row], 0.015F, random);
    }
    return learner;
}

HOT_INLINE void add_scaled(FloatRow *restrict to, const FloatRow *restrict from, float scale) {
#pragma GCC unroll 256
    for (unsigned unit = 0; unit < HIDDEN_UNITS; unit++) {
        to->units[unit] += from->units[unit] * scale;
    }
}

HOT_INLINE float output_of(const FloatRow *restrict hidden, const FloatRow *restrict output) {
    float lanes[LANES] = {0};
    for (unsigned first = 0; first < HIDDEN_UNITS; first += LANES) {
        for (unsigned lane = 0; lane < LANES; lane++) {
            lanes[lane] += hidden->units[first + lane] * output->units[first + lane];
        }
    }
    return ((lanes[0] + lanes[1]) + (lanes[2] + lanes[3])) +
           ((lanes[4] + lanes[5]) + (lanes[6] + lanes[7]));
}

HOT_INLINE float clamp_to(float value, float limit) {
    return value > limit ? limit : value < -limit ? -limit : value;
}

FOR_WIDEST_VECTORS static void take_step(Learner *learner, const Example *example, float rate) {
    const Inputs *inputs = &example->inputs;
    FloatRow *for_win = &learner->for_win[inputs->phase];
    FloatRow *for_points = &learner->for_points[inputs->phase];
    FloatRow hidden = {0};
    for (unsigned i = 0; i < inputs->flag_count; i++) {
        add_scaled(&hidden, &learner->rows[inputs->flags[i]], 1);
    }
    for (unsigned i = 0; i < inputs->amount_count; i++) {
        add_scaled(&hidden, &learner->rows[inputs->amount_rows[i]],
                   (float)inputs->amounts[i] / AMOUNT_ONE);
    }
    FloatRow gradient;
    for (unsigned unit = 0; unit < HIDDEN_UNITS; unit++) {
        gradient.units[unit] =
            rate * pull_back * (clamp_to(hidden.units[unit], hidden_limit) - hidden.units[unit]);
        hidden.units[unit] = hidden.units[unit] > 0 ? hidden.units[unit] : 0;
    }
    float win_step = rate * (example->chance - chance_of(output_of(&hidden, for_win)));
    float lead_step = rate * weight_of_lead *
                      clamp_to(example->lead - output_of(&hidden, for_points), most_lead_error);

    for (unsigned unit = 0; unit < HIDDEN_UNITS; unit++) {
        float share = win_step * for_win->units[unit] + lead_step * for_points->units[unit];
        gradient.units[unit] += share * (hidden.units[unit] > 0 ? 1.0F : 0.0F);
    }
    add_scaled(for_win, &hidden, win_step);
    add_scaled(for_points, &hidden, lead_step);
    for (unsigned i = 0; i < inputs->flag_count; i++) {
        add_scaled(&learner->rows[inputs->flags[i]], &gradient, 1);
    }
    for (unsigned i = 0; i < inputs->amount_count; i++) {
        add_scaled(&learner->rows[inputs->amount_rows[i]], &gradient,
                   (float)inputs->amounts[i] / AMOUNT_ONE);
    }
}

void learner_step(Learner *learner, const Example *example, float rate) {
    take_step(learner, example, rate);
}

static void round_row(const FloatRow *from, float scale, Row *to) {
    for (unsigned unit = 0; unit < HIDDEN_UNITS; unit++) {
        float value = clamp_to(from->units[unit] * scale, INT16_MAX);
        to->units[unit] = (int16_t)(value + (value < 0 ? -0.5F : 0.5F));
    }
}

void learner_export(const Learner *learner, Network *network) {
    for (unsigned phase = 0; phase < PHASES; phase++) {
        round_row(&learner->for_win[phase], OUTPUT_ONE, &network->outputs[FOR_WIN][phase]);
        round_row(&learner->for_points[phase], OUTPUT_ONE, &network->outputs[FOR_POINTS][phase]);
    }
    network_blend(network);
    for (unsigned row = 0; row < learner->row_count; row++) {
        float scale =
            row < network->layout.first_amount_row ? HIDDEN_ONE : (float)HIDDEN_ONE / AMOUNT_ONE;
        round_row(&learner->rows[row], scale, &network->rows[row]);
    }
}
