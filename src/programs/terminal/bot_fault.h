/* Telling a person what their bot did wrong. */
#pragma once

#include "bots/bot.h"

/* True for BOT_OK. Otherwise shows the end of the bot's error output, and makes any fault the
 * error. */
bool bot_did_well(Bot *bot, BotResult result, Error *error);
