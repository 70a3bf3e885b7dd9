#include "cli/bots.h"

#include "support/utf8.h"

enum { HOUR = 3600000, MAX_MEGABYTES = 1 << 20 };

bool read_bot_terms(const Args *args, BotTerms *terms, Error *error) {
    *terms = bot_terms_default();
    terms->wrapper = args->options[OPTION_WRAPPER];
    if (terms->wrapper &&
        !(utf8_is_valid(terms->wrapper) ? words_split(&(Words){0}, terms->wrapper, error)
                                        : refuse(error, "it is not valid UTF-8"))) {
        return fail_within(error, "--wrapper");
    }
    return option_number(args, OPTION_MOVETIME, 1, HOUR, &terms->movetime, error) &&
           option_number(args, OPTION_MARGIN, 0, HOUR, &terms->margin, error) &&
           option_number(args, OPTION_STARTUP, 1, HOUR, &terms->startup, error) &&
           option_number(args, OPTION_MEMORY, 1, MAX_MEGABYTES, &terms->megabytes, error);
}
