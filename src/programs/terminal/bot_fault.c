#include "terminal/bot_fault.h"

#include <stdio.h>

bool bot_did_well(Bot *bot, BotResult result, Error *error) {
    if (result == BOT_OK) {
        return true;
    }
    Text errors = {0};
    bot_take_errors(bot, &errors);
    fflush(stdout);
    if (errors.length > 0) {
        fprintf(stderr, "The end of the bot's error output:\n%s", errors.data);
    }
    text_free(&errors);
    return result == BOT_AT_FAULT && refuse(error, "the bot %s", bot->fault.words);
}
