#include "terminal/bot_fault.h"

#include <stdio.h>

bool blame_bot(Bot *bot, Error *error) {
    Text errors = {0};
    process_take_errors(&bot->process, &errors);
    fflush(stdout);
    if (errors.length > 0) {
        fprintf(stderr, "The end of the bot's error output:\n%s", errors.data);
    }
    text_free(&errors);
    if (error->kind == ERROR_REFUSED) {
        Error fault = *error;
        error_set(error, ERROR_REFUSED, "the bot %s", fault.message);
    }
    return false;
}
