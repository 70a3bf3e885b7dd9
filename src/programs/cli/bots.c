#include "cli/bots.h"

#include "sandbox/command.h"
#include "support/utf8.h"

enum { MAX_MEGABYTES = 1 << 20 };

bool read_bot_limits(const Args *args, BotLimits *limits, Error *error) {
    *limits = bot_limits_default();
    limits->wrapper = args->options[OPTION_WRAPPER];
    if (limits->wrapper &&
        !(utf8_is_valid(limits->wrapper) ? words_split(&(Words){0}, limits->wrapper, error)
                                         : refuse(error, "it is not valid UTF-8"))) {
        return fail_within(error, "--wrapper");
    }
    return option_number(args, OPTION_MOVETIME, 1, MAX_MILLISECONDS, &limits->movetime, error) &&
           option_number(args, OPTION_MARGIN, 0, MAX_MILLISECONDS, &limits->margin, error) &&
           option_number(args, OPTION_STARTUP, 1, MAX_MILLISECONDS, &limits->startup, error) &&
           option_number(args, OPTION_MEMORY, 1, MAX_MEGABYTES, &limits->megabytes, error);
}
