/* What a tournament is to be: who plays whom, how often, and on what terms. */
#pragma once

#include "bots/bot.h"
#include "store/tournament.h"
#include "submissions/builder.h"
#include "support/tasks.h"

typedef enum { ROUND_ROBIN, GAUNTLET, SWISS } Format;
enum { FORMATS = SWISS + 1, USUAL_GAMES = 10 };

extern const char *const format_names[FORMATS];

typedef struct {
    Format format;
    uint32_t games;  /* For each pairing; even. */
    uint32_t rounds; /* Of a Swiss tournament; 0 for the usual number. */
    uint32_t seed;
    uint32_t sprt_elo; /* 0 without a sequential test. */
    bool shares_deals; /* Whether every pairing has the same ones. */
    BotTerms terms;
    bool skip_broken;
    bool update;
    bool no_sandbox;
    uint32_t jobs;
    Reporter reporter;
    Tournament tournament;
    Submissions submissions;
    Builder builder;
    Build builds[MAX_BOTS]; /* For each entrant that is a submission. */
} Plan;

/* A new setting needs a default that does as releases without it did, so that their files resume.
 */
void plan_set_defaults(Plan *plan);

void plan_free(Plan *plan);

/* Sets up a bot that is not running, for that entrant. */
void plan_bot(const Plan *plan, unsigned entrant, Bot *bot);

/* Passes lines on to the plan's reporter. */
void plan_note(const Plan *plan, const char *format, ...) PRINTF_LIKE(2);

/* The entrants that take part. */
typedef struct {
    unsigned bots[MAX_BOTS];
    unsigned count;
} Lineup;

Lineup lineup_of(const Tournament *tournament);

/* Those that have places in the schedule: also any that took part before an update. */
Lineup scheduled_lineup(const Tournament *tournament);

/* The number of rounds, and of pairings in each. Only a Swiss tournament has more than one round.
 */
uint32_t plan_rounds(const Plan *plan, unsigned bots);
uint32_t plan_pairings(const Plan *plan, unsigned bots);

/* Fills in the tournament's `planned`, once it is known who takes part. */
bool plan_count_games(Plan *plan, Error *error);
