/* Each value needs its own training and games, so only a few can be tried. The next value comes
 * from the secant method, on the first mover's log-odds in the two most informative trials. */
#include "balance/tuning.h"

#include "scenario/change.h"

#include <math.h>
#include <stdio.h>

enum { FRESH_GAMES_PER_GAME = 4, WIDEST_LEAP = 4 };

static const double near_enough = 0.015;
static const double least_clear_change = 0.15; /* In log-odds: about 4 percentage points. */

/* The first mover's edge in log-odds, kept finite. */
static double edge_of(const Trial *trial) {
    double share = fmin(fmax(trial->share.value, 0.02), 0.98);
    return log(share / (1 - share));
}

/* The trial whose share is nearest to 50%, apart from `other`, which may be null. */
static const Trial *best_trial(const Tuning *tuning, const Trial *other) {
    const Trial *best = NULL;
    for (const Trial *trial = tuning->trials; trial < tuning->trials + tuning->count; trial++) {
        if (trial != other && (!best || fabs(edge_of(trial)) < fabs(edge_of(best)))) {
            best = trial;
        }
    }
    return best;
}

/* Of the trials on the other side of 50% from `best`, the one nearest to it in value. Null if there
 * is none. */
static const Trial *opposite_of(const Tuning *tuning, const Trial *best) {
    const Trial *nearest = NULL;
    for (const Trial *trial = tuning->trials; trial < tuning->trials + tuning->count; trial++) {
        bool is_nearer = !nearest || fabs((double)trial->value - best->value) <
                                         fabs((double)nearest->value - best->value);
        if (edge_of(trial) * edge_of(best) < 0 && is_nearer) {
            nearest = trial;
        }
    }
    return nearest;
}

static double highest_tried(const Tuning *tuning) {
    double highest = 0;
    for (unsigned i = 0; i < tuning->count; i++) {
        highest = fmax(highest, tuning->trials[i].value);
    }
    return highest;
}

/* `scale` is a typical value for this key. It is the second guess when the first is 0. */
static double next_guess(const Tuning *tuning, double scale) {
    const Trial *best = best_trial(tuning, NULL);
    const Trial *opposite = opposite_of(tuning, best);
    const Trial *other = opposite ? opposite : best_trial(tuning, best);
    double highest = highest_tried(tuning);
    if (!other) {
        return highest > 0 ? 2 * highest : scale;
    }
    double change = edge_of(other) - edge_of(best);
    if (!opposite && fabs(change) < least_clear_change && tuning->count < 4) {
        return tuning->count == 2 ? WIDEST_LEAP * highest : 0;
    }
    double guess =
        best->value - edge_of(best) * ((double)other->value - best->value) / (change + 1e-9);
    return fmin(fmax(guess, 0), WIDEST_LEAP * highest);
}

/* Rounds to two significant figures, since the games cannot measure a finer difference. */
static uint32_t round_figure(double value) {
    double unit = value < 100 ? 1 : pow(10, floor(log10(value)) - 1);
    return (uint32_t)fmin(round(value / unit) * unit, UINT32_MAX);
}

static bool has_tried(const Tuning *tuning, uint32_t value) {
    bool found = false;
    for (unsigned i = 0; i < tuning->count; i++) {
        found |= tuning->trials[i].value == value;
    }
    return found;
}

static bool apply_value(const Rules *rules, uint32_t value, Tuning *tuning, Error *error) {
    tuning->value = value;
    tuning->rules = *rules;
    return scenario_change(&tuning->rules, span_of(tuning->key), (Setting){.number = value}, error);
}

/* Applies the next guess. If the rules refuse it, it is moved halfway to the best value so far,
 * repeatedly. Returns false if there is no new value to try. */
static bool apply_next_value(const Rules *rules, double scale, Tuning *tuning) {
    enum { RETREATS = 12 };
    double best = best_trial(tuning, NULL)->value;
    double guess = next_guess(tuning, scale);
    Error ignored;
    for (unsigned retreat = 0; retreat < RETREATS && !has_tried(tuning, round_figure(guess));
         retreat++) {
        if (apply_value(rules, round_figure(guess), tuning, &ignored)) {
            return true;
        }
        guess = (guess + best) / 2;
    }
    return tuning->count == 1 && best >= 1 &&
           apply_value(rules, round_figure(floor(best / 2)), tuning, &ignored);
}

static bool run_trial(ShareStudy *study, const StudyOptions *options, Tuning *tuning,
                      Error *error) {
    Trial *trial = &tuning->trials[tuning->count++];
    char title[32];
    snprintf(title, sizeof title, "Trying %u", tuning->value);
    trial->value = tuning->value;
    if (!study(&tuning->rules, options, title, options->seed, options->games, &trial->share,
               error)) {
        return false;
    }
    Text note = {0};
    text_addf(&note, "At %u the first mover wins ", trial->value);
    write_share(trial->share, &note);
    text_add(&note, ".\n");
    options->reporter.note(options->reporter.context, text_string(&note));
    text_free(&note);
    return true;
}

static double usual_size(const char *key) {
    Rules standard;
    Setting setting = {0};
    Error ignored;
    rules_standard(&standard);
    return scenario_setting(&standard, span_of(key), &setting, &ignored) ? fmax(setting.number, 1)
                                                                         : 1;
}

static bool apply_first_value(const Rules *rules, Tuning *tuning, Error *error) {
    Setting start;
    if (!scenario_setting(rules, span_of(tuning->key), &start, error)) {
        return false;
    }
    if (start.is_flag || start.number != floor(start.number)) {
        return refuse(error, "only a whole number can be balanced; try --sweep");
    }
    return apply_value(rules, (uint32_t)start.number, tuning, error);
}

bool tune(const Rules *rules, const char *key, ShareStudy *study, const StudyOptions *options,
          Tuning *tuning, Error *error) {
    *tuning = (Tuning){.key = key, .fresh_games = FRESH_GAMES_PER_GAME * options->games};
    if (!apply_first_value(rules, tuning, error)) {
        return fail_within(error, "--balance %.80s", key);
    }
    double scale = usual_size(key);
    bool goes_on = true;
    while (goes_on) {
        if (!run_trial(study, options, tuning, error)) {
            return false;
        }
        bool is_even = fabs(best_trial(tuning, NULL)->share.value - 0.5) <= near_enough;
        goes_on = !is_even && tuning->count < MAX_TRIALS && apply_next_value(rules, scale, tuning);
    }
    /* Above any --seed, so the deals are new. */
    uint64_t fresh_seed = options->seed + ((uint64_t)1 << 32);
    return apply_value(rules, best_trial(tuning, NULL)->value, tuning, error) &&
           study(&tuning->rules, options, "Confirming", fresh_seed, tuning->fresh_games,
                 &tuning->fresh_share, error);
}
