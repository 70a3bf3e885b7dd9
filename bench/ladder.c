/* Prints the processor seconds that ranking a course's ladder takes. Each of 1,000 students has
 * played 160 games, against 25 near neighbours and 3 of the 6 levels. */
#include "rating/standings.h"
#include "support/random.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { STUDENTS = 1000, LEVELS = 6, BOTS = STUDENTS + LEVELS, ELO_RANGE = 2000 };

static double elo_of(unsigned bot) {
    return bot < STUDENTS ? (double)ELO_RANGE * bot / STUDENTS
                          : (double)ELO_RANGE * (bot - STUDENTS) / (LEVELS - 1);
}

static void play(Tally *tally, Random *random, unsigned bot, unsigned other, unsigned games) {
    double chance = 1 / (1 + pow(10, (elo_of(other) - elo_of(bot)) / 400));
    for (unsigned i = 0; i < games; i++) {
        bool loses = (double)(random_next(random) >> 11) * 0x1p-53 >= chance;
        tally_add(
            tally,
            &(PlayedGame){.number = tally->games + 1, .entrants = {bot, other}, .winner = loses});
    }
}

int main(void) {
    static Standings standings;
    Lineup lineup = {.count = BOTS};
    Random random = {1};
    Tally *tally = tally_new(BOTS);
    for (unsigned bot = 0; tally && bot < BOTS; bot++) {
        lineup.entrants[bot] = bot;
        for (unsigned other = bot + 1; other < STUDENTS && other <= bot + 12 + bot % 2; other++) {
            play(tally, &random, bot, other, 4);
        }
        for (unsigned level = 1; bot < STUDENTS && level <= 3; level++) {
            play(tally, &random, bot, STUDENTS + level, 20);
        }
    }
    Error error;
    clock_t start = clock();
    bool ok = tally && standings_rank(&standings, tally, &lineup, &error);
    printf("%f\n", (double)(clock() - start) / CLOCKS_PER_SEC);
    free(tally);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
