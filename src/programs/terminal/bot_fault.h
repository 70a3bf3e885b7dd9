/* Telling a person what their bot did wrong. */
#pragma once

#include "bots/bot.h"

/* Returns true for BOT_OK. Otherwise it shows the end of the bot's error output, and puts any fault
 * of the bot's in `error`. */
bool bot_did_well(Bot *bot, BotResult result, Error *error);
