#include "cli/args.h"

#include "support/spelling.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

/* What getopt_long returns for an argument that is not an option, and for our first option. */
enum { FOUND_WORD = 1, FOUND_OPTION = 256 };

static Span option_name_in(const char *typed) {
    Span name = span_of(typed + strspn(typed, "-"));
    name.length = strcspn(name.start, "=");
    return name;
}

static bool refuse_option(const char *typed, Error *error) {
    Spelling spelling = {.typed = option_name_in(typed)};
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (span_is(spelling.typed, options[id].name) && strchr(typed, '=')) {
            return fail(error, ERROR_USAGE, "--%s takes no value", options[id].name);
        }
        spelling_offer(&spelling, options[id].name);
    }
    if (typed[1] >= '0' && typed[1] <= '9') {
        return fail(error, ERROR_USAGE, "'%.40s': numbers here cannot be negative", typed);
    }
    return fail(error, ERROR_USAGE, "unknown option '%.40s'; did you mean --%s?", typed,
                spelling.nearest);
}

static bool take_option(int found, const char *typed, Args *args, Error *error) {
    if (found == 'h') {
        args->options[OPTION_HELP] = "";
        return true;
    }
    if (found == ':') {
        return fail(error, ERROR_USAGE, "%.40s needs a value", typed);
    }
    /* getopt_long accepts abbreviated options. We refuse them, since a later release could make one
     * ambiguous. */
    if (found < FOUND_OPTION ||
        !span_is(option_name_in(typed), options[found - FOUND_OPTION].name)) {
        return refuse_option(typed, error);
    }
    args->options[found - FOUND_OPTION] = optarg ? optarg : "";
    return true;
}

static bool scan(int argc, char **argv, Args *args, Error *error) {
    struct option table[OPTION_COUNT + 1] = {0};
    for (int id = 0; id < OPTION_COUNT; id++) {
        table[id] =
            (struct option){options[id].name, options[id].value ? required_argument : no_argument,
                            NULL, FOUND_OPTION + id};
    }
    args->words = argv;
    while (optind < argc) {
        const char *typed = argv[optind];
        int found = getopt_long(argc, argv, "-:h", table, NULL);
        if (found == -1) {
            break;
        }
        if (found == FOUND_WORD) {
            argv[args->word_count++] = optarg;
        } else if (!take_option(found, typed, args, error)) {
            return false;
        }
    }
    while (optind < argc) { /* What follows "--". */
        argv[args->word_count++] = argv[optind++];
    }
    return true;
}

static void drop_words(Args *args, int count) {
    args->words += count;
    args->word_count -= count;
}

/* How many words of a command's name the arguments start with. */
static int words_matched(const Args *args, const char *name, bool *whole) {
    Span rest = span_of(name);
    int count = 0;
    while (rest.length > 0 && count < args->word_count &&
           span_is(span_next_word(&rest), args->words[count])) {
        count++;
    }
    *whole = count == (strchr(name, ' ') ? 2 : 1);
    return count;
}

static bool refuse_command(const Args *args, Error *error) {
    char typed[96];
    bool two_words = args->group && args->word_count > 1;
    snprintf(typed, sizeof typed, "%.40s%s%.40s", args->words[0], two_words ? " " : "",
             two_words ? args->words[1] : "");
    Spelling spelling = {.typed = span_of(typed)};
    for (const Command *command = args->commands; command->name; command++) {
        spelling_offer(&spelling, command->name);
    }
    return fail(error, ERROR_USAGE, "%s command '%s'; did you mean '%s'?",
                args->group && !two_words ? "incomplete" : "unknown", typed, spelling.nearest);
}

static bool find_command(Args *args, Error *error) {
    if (args->word_count > 0 && span_is(span_of(args->words[0]), "help")) {
        args->options[OPTION_HELP] = "";
        drop_words(args, 1);
    }
    if (args->word_count == 0) {
        return args->options[OPTION_HELP] || args->options[OPTION_VERSION] ||
               fail(error, ERROR_USAGE, "name a command; 'underboss play' starts a game");
    }
    for (const Command *command = args->commands; command->name; command++) {
        bool whole = false;
        int count = words_matched(args, command->name, &whole);
        if (whole) {
            args->command = command;
            drop_words(args, count);
            return true;
        }
        args->group = count > 0 ? args->words[0] : args->group;
    }
    return (args->group && args->word_count == 1 && args->options[OPTION_HELP]) ||
           refuse_command(args, error);
}

static bool check_against_command(const Args *args, Error *error) {
    const Command *command = args->command;
    for (int id = 0; id < OPTION_COUNT; id++) {
        /* Every command accepts --db, so that a shell alias can always pass it. */
        if (args->options[id] && id != OPTION_DB && !command_takes(command, (OptionId)id)) {
            return fail(error, ERROR_USAGE, "'%s' has no option --%s", command->name,
                        options[id].name);
        }
    }
    if (args->word_count > command->most_words) {
        return fail(error, ERROR_USAGE, "unexpected argument '%.80s'; an example is 'underboss %s'",
                    args->words[command->most_words], command->example);
    }
    return args->word_count >= command->fewest_words ||
           fail(error, ERROR_USAGE, "'%s' needs %s", command->name, command->words);
}

bool args_parse(const Command *commands, int argc, char **argv, Args *args, Error *error) {
    *args = (Args){.commands = commands};
    return scan(argc, argv, args, error) && find_command(args, error) &&
           (args->options[OPTION_HELP] || args->options[OPTION_VERSION] ||
            check_against_command(args, error));
}

bool word_number(const char *word, const char *what, uint32_t low, uint32_t high, uint32_t *number,
                 Error *error) {
    uint64_t value = 0;
    if (!span_to_number(span_trim(span_of(word)), high, &value) || value < low) {
        return fail(error, ERROR_USAGE, "%s must be a whole number from %u to %u, not '%.40s'",
                    what, low, high, word);
    }
    *number = (uint32_t)value;
    return true;
}

bool option_number(const Args *args, OptionId option, uint32_t low, uint32_t high, uint32_t *number,
                   Error *error) {
    char what[32];
    snprintf(what, sizeof what, "--%s", options[option].name);
    return !args->options[option] ||
           word_number(args->options[option], what, low, high, number, error);
}

bool options_exclusive(const Args *args, OptionId first, OptionId second, Error *error) {
    return !args->options[first] || !args->options[second] ||
           fail(error, ERROR_USAGE, "--%s and --%s cannot be used together", options[first].name,
                options[second].name);
}
