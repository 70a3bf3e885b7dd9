/* What the commands that run a bot share. */
#pragma once

#include "bots/bot.h"
#include "cli/args.h"

/* --movetime, --margin, --startup, --memory and --wrapper, or their defaults. */
bool read_bot_limits(const Args *args, BotLimits *limits, Error *error);
