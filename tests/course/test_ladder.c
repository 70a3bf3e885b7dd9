/* The ladder's pairing, on simulated bots whose strengths are known. */
#include "helpers/test.h"
#include "rating/standings.h"
#include "runner/ladder.h"
#include "support/random.h"

#include <math.h>
#include <stdlib.h>

enum { BOTS = 60, DEVIATION = 300, GAMES = 3000, GAMES_BETWEEN_FITS = 120, CLASSES = 10 };

typedef struct {
    Random random;
    double strengths[BOTS];
    Ladder ladder;
    Tally *tally;
    Standings standings;
} Class;

static double uniform(Random *random) {
    return ((double)(random_next(random) >> 11) + 0.5) * 0x1p-53;
}

static Class *new_class(uint64_t seed) {
    Class *class = calloc(1, sizeof *class);
    assert_non_null(class);
    class->random = (Random){seed};
    class->ladder.count = BOTS;
    class->tally = tally_new(BOTS);
    for (unsigned bot = 0; bot < BOTS; bot++) {
        double radius = sqrt(-2 * log(uniform(&class->random)));
        class->strengths[bot] = DEVIATION * radius * cos(2 * M_PI * uniform(&class->random));
        class->ladder.rungs[bot].can_play = true;
    }
    return class;
}

static void play_pair(Class *class, const unsigned bots[PLAYERS]) {
    double chance =
        1 / (1 + pow(10, (class->strengths[bots[1]] - class->strengths[bots[0]]) / 400));
    for (unsigned game = 0; game < 2; game++) {
        tally_add(class->tally, &(PlayedGame){.number = class->tally->games + 1,
                                              .entrants = {bots[0], bots[1]},
                                              .winner = uniform(&class->random) >= chance});
    }
    ladder_add_pair(&class->ladder, bots[0], bots[1]);
}

static void fit(Class *class) {
    Lineup lineup = {.count = BOTS};
    for (unsigned bot = 0; bot < BOTS; bot++) {
        lineup.entrants[bot] = bot;
    }
    assert_accepts(standings_rank, &class->standings, class->tally, &lineup);
    for (const Standing *row = class->standings.rows; row < class->standings.rows + BOTS; row++) {
        class->ladder.rungs[row->entrant].elo = row->elo;
    }
}

static void play_until(Class *class, uint32_t games) {
    unsigned bots[PLAYERS];
    while (class->tally->games < games && ladder_choose(&class->ladder, bots)) {
        play_pair(class, bots);
        if (class->tally->games % GAMES_BETWEEN_FITS == 0) {
            fit(class);
        }
    }
    fit(class);
}

/* Spearman's, between the standings and the true strengths. */
static double rank_correlation(const Class *class) {
    double squares = 0;
    for (int place = 0; place < BOTS; place++) {
        int stronger = 0;
        for (unsigned other = 0; other < BOTS; other++) {
            stronger +=
                class->strengths[other] > class->strengths[class->standings.rows[place].entrant];
        }
        squares += (place - stronger) * (place - stronger);
    }
    return 1 - 6 * squares / (BOTS * (BOTS * BOTS - 1));
}

static void free_class(Class *class) {
    free(class->tally);
    free(class);
}

TEST(three_thousand_games_find_the_order_of_sixty_bots) {
    double sum = 0, least = 1;
    for (uint64_t seed = 1; seed <= CLASSES; seed++) {
        Class *class = new_class(seed);
        play_until(class, GAMES);
        sum += rank_correlation(class);
        least = fmin(least, rank_correlation(class));
        free_class(class);
    }
    print_message("rank correlation: mean %.4f, least %.4f\n", sum / CLASSES, least);
    assert_true(sum / CLASSES >= 0.98);
}

TEST(the_ladder_comes_to_rest) {
    Class *class = new_class(1);
    play_until(class, UINT32_MAX);
    assert_in_range(class->tally->games, GAMES, GAMES * 11 / 10);
    for (unsigned bot = 0; bot < BOTS; bot++) {
        assert_true(ladder_is_settled(&class->ladder, bot));
    }
    free_class(class);
}
