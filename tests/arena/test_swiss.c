#include "helpers/tallies.h"
#include "helpers/test.h"
#include "runner/swiss.h"
#include "support/random.h"

enum { MOST_BOTS = 33, SEEDS = 30 };

static Settings settings = {.format = SWISS, .games = 2};

static Lineup lineup_of_size(unsigned count) {
    Lineup lineup = {.count = count};
    for (unsigned bot = 0; bot < count; bot++) {
        lineup.entrants[bot] = bot;
    }
    return lineup;
}

/* With random results. No bot may play twice in a round. To free(). */
static Tally *play_swiss(unsigned bots, uint32_t rounds, uint32_t seed) {
    Lineup lineup = lineup_of_size(bots);
    Tally *tally = tally_new(bots);
    Random random = {seed};
    settings.seed = seed;
    for (uint32_t round = 0; round < rounds; round++) {
        Meeting meetings[MOST_BOTS / 2];
        unsigned seats[MOST_BOTS] = {0};
        swiss_draw_round(&settings, &lineup, tally, round, meetings);
        for (const Meeting *meeting = meetings; meeting < meetings + bots / 2; meeting++) {
            assert_int_equal(++seats[meeting->entrants[0]], 1);
            assert_int_equal(++seats[meeting->entrants[1]], 1);
            tally_pair(tally, meeting->entrants[0], meeting->entrants[1], random_below(&random, 3));
        }
    }
    return tally;
}

static uint32_t byes_of(const Tally *tally, unsigned bot, uint32_t rounds) {
    return rounds - (tally_wins(tally, bot) + tally_losses(tally, bot)) / settings.games;
}

TEST(the_usual_rounds_repeat_no_pairing_and_no_bye) {
    for (unsigned bots = 2; bots <= MOST_BOTS; bots++) {
        for (uint32_t seed = 0; seed < SEEDS; seed++) {
            uint32_t rounds = swiss_rounds(&settings, bots);
            Tally *tally = play_swiss(bots, rounds, seed);
            for (unsigned bot = 0; bot < bots; bot++) {
                assert_true(byes_of(tally, bot, rounds) <= bots % 2);
                for (unsigned other = 0; other < bot; other++) {
                    assert_true(tally_games_between(tally, bot, other) <= settings.games);
                }
            }
            free(tally);
        }
    }
}

TEST(the_usual_rounds_grow_slowly) {
    assert_int_equal(swiss_rounds(&settings, 2), 1);
    assert_int_equal(swiss_rounds(&settings, 8), 4);
    assert_int_equal(swiss_rounds(&settings, 30), 7);
    assert_int_equal(swiss_rounds(&settings, MAX_BOTS), 12);
}

TEST(more_rounds_than_rivals_share_the_byes_evenly) {
    enum { BOTS = 7, ROUNDS = 3 * BOTS };
    Tally *tally = play_swiss(BOTS, ROUNDS, 1);
    for (unsigned bot = 0; bot < BOTS; bot++) {
        assert_int_equal(byes_of(tally, bot, ROUNDS), 3);
    }
    free(tally);
}

TEST(the_last_sits_out_and_the_leaders_are_paired_first) {
    Lineup lineup = lineup_of_size(5);
    Tally *tally = tally_new(5);
    tally_pair(tally, 0, 1, 2);
    tally_pair(tally, 2, 3, 1);
    Meeting meetings[2];
    swiss_draw_round(&settings, &lineup, tally, 1, meetings);
    free(tally);
    /* Bots 0 and 4 are unbeaten, but cannot meet without 2 and 3 meeting again. */
    for (unsigned i = 0; i < 2; i++) {
        assert_int_not_equal(meetings[i].entrants[0], 1);
        assert_int_not_equal(meetings[i].entrants[1], 1);
        assert_true(meetings[i].entrants[0] == 0 || meetings[i].entrants[0] == 4);
    }
}

TEST(winners_meet_winners) {
    Tally *tally = tally_new(4);
    tally_pair(tally, 0, 1, 2);
    tally_pair(tally, 2, 3, 0);
    Lineup lineup = lineup_of_size(4);
    Meeting meetings[2];
    swiss_draw_round(&settings, &lineup, tally, 1, meetings);
    free(tally);
    assert_int_equal(1U << meetings[0].entrants[0] | 1U << meetings[0].entrants[1],
                     1U << 0 | 1U << 3);
}
