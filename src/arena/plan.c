#include "arena/plan.h"

const char *const format_names[FORMATS] = {"round-robin", "gauntlet", "swiss"};

void plan_set_defaults(Plan *plan) {
    *plan = (Plan){
        .format = ROUND_ROBIN, .games = 10, .seed = 1, .terms = bot_terms_default(), .jobs = 1};
    rules_standard(&plan->tournament.rules);
}

Lineup lineup_of(const Tournament *tournament) {
    Lineup lineup = {0};
    for (unsigned bot = 0; bot < tournament->entrant_count; bot++) {
        if (!tournament->entrants[bot].left_out) {
            lineup.bots[lineup.count++] = bot;
        }
    }
    return lineup;
}

/* By default, enough to single out a winner and two more to sort the rest. */
uint32_t plan_rounds(const Plan *plan, unsigned bots) {
    if (plan->format != SWISS || plan->rounds > 0) {
        return plan->format == SWISS ? plan->rounds : 1;
    }
    uint32_t rounds = 2;
    for (unsigned singled_out = 1; singled_out < bots; singled_out *= 2) {
        rounds++;
    }
    /* While each bot has half the field still to meet, a round without repeats exists. */
    uint32_t without_repeats = (bots + 1) / 2;
    return rounds < without_repeats ? rounds : without_repeats;
}

uint32_t plan_pairings(const Plan *plan, unsigned bots) {
    return plan->format == SWISS      ? bots / 2
           : plan->format == GAUNTLET ? bots - 1
                                      : bots * (bots - 1) / 2;
}

bool plan_count_games(Plan *plan, Error *error) {
    unsigned bots = lineup_of(&plan->tournament).count;
    if (bots < PLAYERS) {
        return refuse(error, "a tournament needs two bots that work, and has %u", bots);
    }
    if (plan->format == GAUNTLET && plan->tournament.entrants[0].left_out) {
        return refuse(error, "a gauntlet cannot leave out its first bot");
    }
    uint64_t games = (uint64_t)plan_rounds(plan, bots) * plan_pairings(plan, bots) * plan->games;
    plan->tournament.planned = (uint32_t)games;
    return games <= MAX_TOURNAMENT_GAMES || refuse(error, "that is %llu games, and the limit is %d",
                                                   (unsigned long long)games, MAX_TOURNAMENT_GAMES);
}
