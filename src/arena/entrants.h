/* Entering bots in a tournament. */
#pragma once

#include "store/tournament.h"

/* Adds a bot. With a null `name` it is named by name_entrants. */
bool add_entrant(Heading *heading, const char *name, const char *command, Error *error);

/* Names each bot that has no name after its file, with as much more as tells it from the others. */
void name_entrants(Heading *heading);

/* The checks on names that only a new tournament has to pass. */
bool check_new_names(const Heading *heading, Error *error);

/* The bot of that name, in any letter case. */
bool find_entrant(const Heading *heading, const char *typed, unsigned *bot, Error *error);
