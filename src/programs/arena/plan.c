#include "arena/plan.h"

#include <stdarg.h>
#include <stdio.h>

const char *const format_names[FORMATS] = {"round-robin", "gauntlet", "swiss"};

void plan_set_defaults(Plan *plan) {
    *plan = (Plan){.format = ROUND_ROBIN,
                   .games = USUAL_GAMES,
                   .seed = 1,
                   .terms = bot_terms_default(),
                   .jobs = 1};
    rules_standard(&plan->tournament.rules);
}

void plan_free(Plan *plan) {
    for (unsigned i = 0; i < MAX_BOTS; i++) {
        build_free(&plan->builds[i]);
    }
    builder_close(&plan->builder);
    submissions_free(&plan->submissions);
    tournament_free(&plan->tournament);
}

void plan_bot(const Plan *plan, unsigned entrant, Bot *bot) {
    const Build *build = &plan->builds[entrant];
    *bot = (Bot){.command = plan->tournament.entrants[entrant].command,
                 .terms = &plan->terms,
                 .rules = &plan->tournament.rules};
    if (plan->tournament.entrants[entrant].is_submission) {
        bot->command = text_string(&build->recipe.run);
        bot->sandbox = &plan->builder.sandbox;
        bot->folder = text_string(&build->folder);
    }
}

void plan_note(const Plan *plan, const char *format, ...) {
    char note[4 * MAX_COMMAND_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note, sizeof note, format, arguments);
    va_end(arguments);
    plan->reporter.note(plan->reporter.context, note);
}

Lineup scheduled_lineup(const Tournament *tournament) {
    Lineup lineup = {0};
    for (unsigned bot = 0; bot < tournament->entrant_count; bot++) {
        if (!tournament->entrants[bot].left_out || tournament->entrants[bot].wave != NO_WAVE) {
            lineup.bots[lineup.count++] = bot;
        }
    }
    return lineup;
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
    uint64_t each = (uint64_t)plan_rounds(plan, bots) * plan->games;
    uint64_t numbered = each * plan_pairings(plan, scheduled_lineup(&plan->tournament).count);
    plan->tournament.planned = (uint32_t)(each * plan_pairings(plan, bots));
    return numbered <= MAX_TOURNAMENT_GAMES ||
           refuse(error, "that is %llu games, and the limit is %d", (unsigned long long)numbered,
                  MAX_TOURNAMENT_GAMES);
}
