/* What the commands that run a bot share. */
#pragma once

#include "cli/args.h"
#include "ugi/bot.h"

/* --movetime, --margin, --startup, --memory and --wrapper, or their defaults. */
bool read_bot_terms(const Args *args, BotTerms *terms, Error *error);
