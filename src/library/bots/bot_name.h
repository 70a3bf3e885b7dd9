/* The name of a bot that was given as a command. */
#pragma once

#include "support/name.h"

enum { MAX_WORDS = 256 }; /* In a bot's command. */

/* With detail 0, the name is that of the bot's file: ann.py for "python3 -u bots/ann.py 3". Detail
 * 1 adds the arguments, and each one more adds a folder. Use the least that tells bots apart. */
enum { NAME_DETAILS = 6 };

Name bot_name(const char *const *words, size_t count, unsigned detail);
