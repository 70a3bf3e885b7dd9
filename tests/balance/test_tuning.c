/* The search for a fair value, on made-up games whose fair value is known. */
#include "balance/tuning.h"
#include "helpers/positions.h"
#include "helpers/test.h"

#include <math.h>

static double fair_wealth;
static uint64_t last_seed;

static bool made_up_study(const Rules *rules, const StudyOptions *options __attribute__((unused)),
                          const char *title __attribute__((unused)), uint64_t seed,
                          uint32_t games __attribute__((unused)), Interval *share,
                          Error *error __attribute__((unused))) {
    double value = 0.5 - 0.45 * tanh((rules->second_player_wealth - fair_wealth) / 40000);
    *share = (Interval){value, value - 0.02, value + 0.02};
    last_seed = seed;
    return true;
}

static void ignore_note(void *context __attribute__((unused)),
                        const char *note __attribute__((unused))) {
}

TEST(it_finds_a_value_above_or_below_and_confirms_it_on_other_deals) {
    static const double answers[] = {0, 3000, 10000, 42000, 120000};
    StudyOptions options = {.games = 10, .seed = 1, .reporter.note = ignore_note};
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        Tuning tuning;
        fair_wealth = answers[i];
        assert_accepts(tune, standard_rules(), "second_player_wealth", made_up_study, &options,
                       &tuning);
        assert_true(fabs(tuning.value - fair_wealth) <= 3000);
        assert_int_equal(tuning.rules.second_player_wealth, tuning.value);
        assert_int_not_equal(last_seed, options.seed);
    }
}
