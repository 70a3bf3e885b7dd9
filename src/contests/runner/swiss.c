#include "runner/swiss.h"

#include "support/random.h"

#include <stdlib.h>

/* The search for a round without repeats gives up after this many tries, and allows them. */
enum { MAX_TRIES = 100000 };

typedef struct {
    unsigned bot;
    uint32_t losses; /* A bye loses nothing, so it counts as a win. */
    uint32_t games;
    uint64_t lot;
    bool paired;
} Seed;

typedef struct {
    const Tally *earlier;
    Seed seeds[MAX_BOTS];
    unsigned count;
    uint32_t games_allowed; /* The most that two bots may already have played each other. */
    unsigned tries;
} Swiss;

static int by_standing(const void *left_seed, const void *right_seed) {
    const Seed *left = left_seed;
    const Seed *right = right_seed;
    if (left->losses != right->losses) {
        return left->losses < right->losses ? -1 : 1;
    }
    return (left->lot > right->lot) - (left->lot < right->lot);
}

/* Pairs the highest bot left with the nearest one that lets the rest be paired too. */
static bool pair_from(Swiss *swiss, unsigned first, Pairing *pairings) {
    Seed *seeds = swiss->seeds;
    while (first < swiss->count && seeds[first].paired) {
        first++;
    }
    for (unsigned second = first + 1; second < swiss->count && swiss->tries < MAX_TRIES; second++) {
        if (!seeds[second].paired &&
            tally_games_between(swiss->earlier, seeds[first].bot, seeds[second].bot) <=
                swiss->games_allowed) {
            swiss->tries++;
            *pairings = (Pairing){{seeds[first].bot, seeds[second].bot}};
            seeds[second].paired = true;
            if (pair_from(swiss, first + 1, pairings + 1)) {
                return true;
            }
            seeds[second].paired = false;
        }
    }
    return first == swiss->count;
}

/* The bye goes to the lowest of those who have sat out least that lets the rest be paired. */
static bool pair_with_bye(Swiss *swiss, Pairing *pairings) {
    uint32_t most_games = 0;
    for (unsigned i = 0; i < swiss->count; i++) {
        most_games = swiss->seeds[i].games > most_games ? swiss->seeds[i].games : most_games;
    }
    for (unsigned i = swiss->count; i-- > 0;) {
        Seed *seed = &swiss->seeds[i];
        seed->paired = seed->games == most_games;
        if (seed->paired && pair_from(swiss, 0, pairings)) {
            return true;
        }
        seed->paired = false;
    }
    return false;
}

static void schedule_swiss(const Plan *plan, const Lineup *lineup, const Tally *earlier,
                           uint32_t round, Pairing *pairings) {
    Swiss swiss = {.earlier = earlier, .count = lineup->count};
    Random random = random_stream(~(uint64_t)plan->seed, round);
    for (unsigned i = 0; i < lineup->count; i++) {
        unsigned bot = lineup->bots[i];
        uint32_t losses = tally_losses(earlier, bot);
        swiss.seeds[i] =
            (Seed){bot, losses, losses + tally_wins(earlier, bot), random_next(&random), false};
    }
    qsort(swiss.seeds, swiss.count, sizeof *swiss.seeds, by_standing);
    while (!(swiss.count % 2 == 1 ? pair_with_bye(&swiss, pairings)
                                  : pair_from(&swiss, 0, pairings))) {
        swiss.games_allowed += plan->games;
        swiss.tries = 0;
    }
}

static int later_wave(int left, int right) {
    return left > right ? left : right;
}

/* Those whose later bot came with that wave. Returns where the next goes. */
static Pairing *schedule_wave(const Plan *plan, const Lineup *lineup, int wave, Pairing *pairings) {
    const Entrant *entrants = plan->tournament.entrants;
    unsigned hosts = plan->format == GAUNTLET ? 1 : lineup->count;
    for (const unsigned *first = lineup->bots; first < lineup->bots + hosts; first++) {
        for (const unsigned *second = first + 1; second < lineup->bots + lineup->count; second++) {
            if (later_wave(entrants[*first].wave, entrants[*second].wave) == wave) {
                *pairings++ = (Pairing){{*first, *second}};
            }
        }
    }
    return pairings;
}

void schedule_round(const Plan *plan, const Lineup *lineup, const Tally *earlier, uint32_t round,
                    Pairing *pairings) {
    if (plan->format == SWISS) {
        schedule_swiss(plan, lineup, earlier, round, pairings);
        return;
    }
    int last_wave = 0;
    for (unsigned i = 0; i < lineup->count; i++) {
        last_wave = later_wave(last_wave, plan->tournament.entrants[lineup->bots[i]].wave);
    }
    for (int wave = 0; wave <= last_wave; wave++) {
        pairings = schedule_wave(plan, lineup, wave, pairings);
    }
}
