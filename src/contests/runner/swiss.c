#include "runner/swiss.h"

#include "support/random.h"

#include <stdlib.h>

/* The search for a round without repeats gives up after this many tries, and allows them. */
enum { MAX_TRIES = 100000 };

typedef struct {
    unsigned entrant;
    uint32_t losses; /* A bye loses nothing, so it counts as a win. */
    uint32_t games;
    uint64_t lot; /* A random number that breaks ties. */
    bool paired;
} Contender;

typedef struct {
    const Tally *earlier;
    Contender contenders[MAX_BOTS];
    unsigned count;
    uint32_t games_allowed; /* The most that two entrants may already have played each other. */
    unsigned tries;
} Swiss;

static int by_standing(const void *left_contender, const void *right_contender) {
    const Contender *left = left_contender;
    const Contender *right = right_contender;
    if (left->losses != right->losses) {
        return left->losses < right->losses ? -1 : 1;
    }
    return (left->lot > right->lot) - (left->lot < right->lot);
}

/* Pairs the highest entrant left with the nearest one that lets the rest be paired too. */
static bool pair_from(Swiss *swiss, unsigned first, Meeting *meetings) {
    Contender *contenders = swiss->contenders;
    while (first < swiss->count && contenders[first].paired) {
        first++;
    }
    for (unsigned second = first + 1; second < swiss->count && swiss->tries < MAX_TRIES; second++) {
        if (!contenders[second].paired &&
            tally_games_between(swiss->earlier, contenders[first].entrant,
                                contenders[second].entrant) <= swiss->games_allowed) {
            swiss->tries++;
            *meetings = (Meeting){{contenders[first].entrant, contenders[second].entrant}};
            contenders[second].paired = true;
            if (pair_from(swiss, first + 1, meetings + 1)) {
                return true;
            }
            contenders[second].paired = false;
        }
    }
    return first == swiss->count;
}

/* The bye goes to the lowest of those who have sat out least that lets the rest be paired. */
static bool pair_with_bye(Swiss *swiss, Meeting *meetings) {
    uint32_t most_games = 0;
    for (unsigned i = 0; i < swiss->count; i++) {
        most_games =
            swiss->contenders[i].games > most_games ? swiss->contenders[i].games : most_games;
    }
    for (unsigned i = swiss->count; i-- > 0;) {
        Contender *contender = &swiss->contenders[i];
        contender->paired = contender->games == most_games;
        if (contender->paired && pair_from(swiss, 0, meetings)) {
            return true;
        }
        contender->paired = false;
    }
    return false;
}

void swiss_draw_round(const Settings *settings, const Lineup *lineup, const Tally *earlier,
                      uint32_t round, Meeting *meetings) {
    Swiss swiss = {.earlier = earlier, .count = lineup->count};
    Random random = random_stream(~(uint64_t)settings->seed, round);
    for (unsigned i = 0; i < lineup->count; i++) {
        unsigned entrant = lineup->entrants[i];
        uint32_t losses = tally_losses(earlier, entrant);
        swiss.contenders[i] = (Contender){entrant, losses, losses + tally_wins(earlier, entrant),
                                          random_next(&random), false};
    }
    qsort(swiss.contenders, swiss.count, sizeof *swiss.contenders, by_standing);
    while (!(swiss.count % 2 == 1 ? pair_with_bye(&swiss, meetings)
                                  : pair_from(&swiss, 0, meetings))) {
        swiss.games_allowed += settings->games;
        swiss.tries = 0;
    }
}

/* By default there are enough rounds to leave one entrant unbeaten, and two more to sort the rest.
 */
uint32_t swiss_rounds(const Settings *settings, unsigned entrants) {
    if (settings->rounds > 0) {
        return settings->rounds;
    }
    uint32_t rounds = 2;
    for (unsigned unbeaten = 1; unbeaten < entrants; unbeaten *= 2) {
        rounds++;
    }
    /* A round without repeats exists as long as everyone has half the field still to meet. */
    uint32_t without_repeats = (entrants + 1) / 2;
    return rounds < without_repeats ? rounds : without_repeats;
}
