/* Telling a person what their bot did wrong. */
#pragma once

#include "ugi/bot.h"

/* Makes a bot's fault into a message about the bot, and shows the end of its error output. False.
 */
bool blame_bot(Bot *bot, Error *error);
