/* Entering bots in a tournament. */
#pragma once

#include "store/tournament.h"

/* Adds a bot. With a null `name` it is named by name_entrants. */
bool add_entrant(Tournament *tournament, const char *name, const char *command, Error *error);

/* Names each bot that has no name after its file, with as much more as tells it from the others. */
void name_entrants(Tournament *tournament);

/* The checks on names that only a new tournament has to pass. */
bool check_new_names(const Tournament *tournament, Error *error);

/* The bot of that name, in any letter case. */
bool find_entrant(const Tournament *tournament, const char *typed, unsigned *bot, Error *error);
