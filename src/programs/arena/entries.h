/* Entering bots in a tournament. */
#pragma once

#include "arena/plan.h"
#include "roster/roster.h"

/* Adds a bot. With a null `name` it is named by name_entrants, and a namesake gets a number. An
 * empty command with a name is a missing entry. */
bool add_entrant(Tournament *tournament, const char *name, const char *command, Error *error);

/* Adds one of the plan's submissions, under `name` or else its own. */
bool add_submission(Plan *plan, unsigned source, const char *name, Error *error);

/* Adds every row, with its submission if it has one. */
bool add_roster(Plan *plan, const Roster *roster, Text *notes, Error *error);

/* The entrant that is that submission, or NOBODY. */
int entrant_of_submission(const Tournament *tournament, unsigned source);

/* The level of an entrant that is our own computer; otherwise 0 tenths. */
Level level_of_entrant(const Entrant *entrant);

/* Names each bot that has no name after its file, with as much more as tells it from the others. */
void name_entrants(Tournament *tournament);

/* The checks on names that only new entrants, from `first` on, have to pass. */
bool check_new_names(const Tournament *tournament, unsigned first, Error *error);

/* The bot of that name, in any letter case. */
bool find_entrant(const Tournament *tournament, const char *typed, unsigned *bot, Error *error);
