/* The command line, parsed against a table of commands. */
#pragma once

#include "cli/options.h"
#include "support/error.h"

#include <stdint.h>

typedef struct Command Command;

typedef struct {
    const Command *commands;           /* Every command. The last entry has a null name. */
    const Command *command;            /* Null only with --help or --version. */
    const char *group;                 /* Such as "match", if that is all that was named. */
    const char *options[OPTION_COUNT]; /* Null if absent, empty for a flag. */
    char **words;
    int word_count;
} Args;

typedef bool CommandFunction(const Args *args, Error *error);

struct Command {
    const char *heading; /* Starts a section of the list in --help. Null for most commands. */
    const char *name;    /* One word or two. */
    const char *words;   /* Its positional arguments, as the usage line shows them. */
    int fewest_words;
    int most_words;
    uint64_t options; /* A bit for each OptionId. */
    CommandFunction *run;
    const char *summary;
    const char *details;
    const char *example;
};

static inline bool command_takes(const Command *command, OptionId option) {
    return command->options >> option & 1;
}

/* Parses the command line. It moves the positional arguments to the front of `argv`, and `args`
 * points into that. */
bool args_parse(const Command *commands, int argc, char **argv, Args *args, Error *error);

/* Reads a word as a number. `what` names it in the error. */
bool word_number(const char *word, const char *what, uint32_t low, uint32_t high, uint32_t *number,
                 Error *error);

/* Reads an option as a number, and leaves `number` as it is if the option is absent. */
bool option_number(const Args *args, OptionId option, uint32_t low, uint32_t high, uint32_t *number,
                   Error *error);

/* Fails if both options are given. */
bool options_exclusive(const Args *args, OptionId first, OptionId second, Error *error);
