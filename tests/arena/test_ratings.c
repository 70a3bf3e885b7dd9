/* The statistics, checked by seeded simulation with known strengths. */
#include "helpers/tallies.h"
#include "helpers/test.h"
#include "rating/information.h"
#include "rating/ratings.h"
#include "support/random.h"

#include <math.h>

enum { MOST_BOTS = 10, INTERVALS = 2000, SPRT_RUNS = 1000, SPRT_ELO = 30 };

static const unsigned everyone[MOST_BOTS] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};

/* How a deal ties the two games of a pair. None changes a bot's chance over many deals. */
typedef enum { INDEPENDENT, FAVOURS_A_MOB, FAVOURS_A_BOT, DEAL_EFFECTS } DealEffect;

static const char *const effect_names[] = {"independent", "deal favours a mob",
                                           "deal favours a bot"};

static double uniform(Random *random) {
    return (double)(random_next(random) >> 11) * 0x1p-53;
}

static unsigned wins_in_pair(Random *random, double lead, DealEffect effect) {
    double chance = 1 / (1 + pow(10, -lead / 400));
    double swing = effect == INDEPENDENT ? 0 : 0.9 * fmin(chance, 1 - chance);
    swing = uniform(random) < 0.5 ? swing : -swing;
    unsigned first_game = uniform(random) < chance + swing;
    return first_game + (uniform(random) < chance + (effect == FAVOURS_A_MOB ? -swing : swing));
}

typedef struct {
    unsigned bots;
    unsigned pairs;  /* For each pairing. */
    double spread;   /* Strengths are drawn from a range this wide. */
    unsigned copies; /* The first so many are one steady program, so they split every pair. */
} Field;

static unsigned intervals_that_hold(Random *random, Field field, DealEffect effect) {
    double truth[MOST_BOTS] = {0};
    double average = 0;
    Tally *tally = tally_new(field.bots);
    for (unsigned bot = 0; bot < field.bots; bot++) {
        truth[bot] = bot > 0 && bot < field.copies ? truth[0] : field.spread * uniform(random);
        average += truth[bot] / field.bots;
        for (unsigned pair = 0; pair < bot * field.pairs; pair++) {
            unsigned other = pair / field.pairs;
            unsigned wins = wins_in_pair(random, truth[bot] - truth[other], effect);
            tally_pair(tally, bot, other, bot < field.copies ? 1 : wins);
        }
    }
    Rating ratings[MOST_BOTS];
    assert_ok(fit_ratings(tally, everyone, field.bots, ratings));
    free(tally);
    unsigned held = 0;
    for (unsigned bot = 0; bot < field.bots; bot++) {
        held += fabs(ratings[bot].elo - (truth[bot] - average)) <= ratings[bot].margin;
    }
    return held;
}

static void assert_coverage(Field field, unsigned least_permille, unsigned most_permille) {
    for (unsigned effect = 0; effect < DEAL_EFFECTS; effect++) {
        Random random = {effect};
        unsigned held = 0;
        for (unsigned run = 0; run < INTERVALS; run++) {
            held += intervals_that_hold(&random, field, (DealEffect)effect);
        }
        unsigned permille = held * 1000 / (INTERVALS * field.bots);
        print_message("%u bots, %u games a pairing, %s: %.1f%% hold\n", field.bots, 2 * field.pairs,
                      effect_names[effect], permille / 10.0);
        assert_in_range(permille, least_permille, most_permille);
    }
}

TEST(intervals_hold_for_two_bots) {
    assert_coverage((Field){2, 100, 300, 0}, 930, 970);
}

TEST(intervals_hold_for_a_field) {
    assert_coverage((Field){MOST_BOTS, 5, 600, 0}, 930, 970);
}

TEST(intervals_hold_for_a_very_uneven_field) {
    assert_coverage((Field){MOST_BOTS, 5, 1600, 0}, 930, 985);
}

TEST(intervals_hold_when_most_of_a_class_hands_in_the_starter) {
    assert_coverage((Field){MOST_BOTS, 10, 600, 7}, 930, 985);
}

TEST(intervals_roughly_hold_after_ten_games) {
    assert_coverage((Field){2, 5, 400, 0}, 880, 998);
}

/* As in a course, each bot plays its neighbours, and ten pairs against each of three landmarks.
 * Without those the prior squeezes so long a chain, and only 86% of the intervals hold. */
TEST(intervals_hold_on_a_ladder) {
    enum { BOTS = 120, NEIGHBOURS = 12, RUNS = 20, STEP_ELO = 8 };
    Random random = {1};
    unsigned bots[BOTS];
    unsigned held = 0;
    for (unsigned run = 0; run < RUNS; run++) {
        Tally *tally = tally_new(BOTS);
        for (unsigned bot = 0; bot < BOTS; bot++) {
            bots[bot] = bot;
            for (unsigned pair = 0; pair < 3 * NEIGHBOURS && pair / 3 < bot; pair++) {
                unsigned gap = 1 + pair / 3;
                tally_pair(tally, bot, bot - gap,
                           wins_in_pair(&random, gap * STEP_ELO, INDEPENDENT));
            }
            for (unsigned pair = 0; pair < 30; pair++) {
                unsigned landmark = pair / 10 * (BOTS - 1) / 2;
                double gap = ((double)bot - landmark) * STEP_ELO;
                if (landmark != bot) {
                    tally_pair(tally, bot, landmark, wins_in_pair(&random, gap, INDEPENDENT));
                }
            }
        }
        Rating ratings[BOTS];
        assert_ok(fit_ratings(tally, bots, BOTS, ratings));
        free(tally);
        for (unsigned bot = 0; bot < BOTS; bot++) {
            double truth = STEP_ELO * (bot - (BOTS - 1) / 2.0);
            held += fabs(ratings[bot].elo - truth) <= ratings[bot].margin;
        }
    }
    assert_in_range(held * 1000 / (BOTS * RUNS), 920, 985);
}

TEST(solving_and_inverting_agree) {
    enum { BOTS = 40 };
    Random random = {2};
    Link links[BOTS * BOTS / 2];
    Information information = {.count = BOTS, .prior = 0.06, .links = links};
    for (unsigned i = 0; i < BOTS * BOTS; i++) {
        if (i / BOTS > i % BOTS && uniform(&random) < 0.1) {
            links[information.link_count++] =
                (Link){i / BOTS, i % BOTS, pow(1000, uniform(&random))};
        }
    }
    double *inverse = information_invert(&information);
    for (unsigned bot = 0; bot < BOTS; bot++) {
        double column[BOTS] = {0};
        column[bot] = 1;
        information_solve(&information, column);
        for (unsigned i = 0; i < BOTS; i++) {
            assert_true(fabs(column[i] - inverse[bot * BOTS + i]) < 1e-7);
        }
    }
    free(inverse);
}

static void rate_two(const uint32_t pairs[3], Rating ratings[2]) {
    Tally *tally = tally_new(2);
    for (unsigned wins = 0; wins <= 2; wins++) {
        for (unsigned pair = 0; pair < pairs[wins]; pair++) {
            tally_pair(tally, 0, 1, wins);
        }
    }
    assert_ok(fit_ratings(tally, everyone, 2, ratings));
    free(tally);
}

TEST(three_wins_in_four_are_a_lead_of_191) {
    Rating ratings[2];
    rate_two((uint32_t[]){1000, 6000, 9000}, ratings);
    assert_int_equal(lround(ratings[0].elo - ratings[1].elo), 191);
    assert_int_equal(lround(ratings[0].elo + ratings[1].elo), 0);
}

TEST(a_clean_sweep_is_finite) {
    for (uint32_t pairs = 3; pairs <= 30000; pairs *= 100) {
        Rating ratings[2];
        rate_two((uint32_t[]){0, 0, pairs}, ratings);
        assert_in_range(lround(ratings[0].elo), 100, 1500);
        assert_in_range(lround(ratings[0].margin), 50, 1000);
    }
}

TEST(with_no_games_nothing_is_known) {
    Rating ratings[2];
    rate_two((uint32_t[]){0, 0, 0}, ratings);
    assert_int_equal(lround(ratings[0].elo), 0);
    assert_in_range(lround(ratings[0].margin), 500, 1000);
}

static Decision run_sprt(Random *random, double lead, DealEffect effect) {
    uint32_t pairs[3] = {0};
    Decision decision = UNDECIDED;
    while (decision == UNDECIDED) {
        pairs[wins_in_pair(random, lead, effect)]++;
        decision = sprt_decision(sprt_evidence(pairs, SPRT_ELO));
    }
    return decision;
}

TEST(the_sequential_test_errs_about_once_in_twenty) {
    for (unsigned effect = 0; effect < DEAL_EFFECTS; effect++) {
        Random random = {effect};
        unsigned false_gains = 0;
        unsigned missed_gains = 0;
        for (unsigned run = 0; run < SPRT_RUNS; run++) {
            false_gains += run_sprt(&random, 0, (DealEffect)effect) == ACCEPTED;
            missed_gains += run_sprt(&random, SPRT_ELO, (DealEffect)effect) == REJECTED;
        }
        print_message("%s: %u false and %u missed gains in %d\n", effect_names[effect], false_gains,
                      missed_gains, SPRT_RUNS);
        /* When nearly every pair is split, the test is more careful than it need be. */
        unsigned fewest = effect == FAVOURS_A_MOB ? 0 : 30;
        assert_in_range(false_gains, fewest, 70);
        assert_in_range(missed_gains, fewest, 70);
    }
}

TEST(the_sequential_test_ends_when_every_pair_is_alike) {
    assert_int_equal(sprt_decision(sprt_evidence((uint32_t[]){0, 0, 2}, SPRT_ELO)), UNDECIDED);
    assert_int_equal(sprt_decision(sprt_evidence((uint32_t[]){0, 0, 20}, SPRT_ELO)), ACCEPTED);
    assert_int_equal(sprt_decision(sprt_evidence((uint32_t[]){20, 0, 0}, SPRT_ELO)), REJECTED);
    assert_int_equal(sprt_decision(sprt_evidence((uint32_t[]){0, 50, 0}, SPRT_ELO)), REJECTED);
}
