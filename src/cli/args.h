/* The command line, parsed against the table in commands.c. */
#pragma once

#include "support/error.h"

#include <stdint.h>

typedef enum {
    OPTION_BEST_OF,
    OPTION_DEAL,
    OPTION_FROM,
    OPTION_RESUME,
    OPTION_LEVEL,
    OPTION_GAME,
    OPTION_GAMES,
    OPTION_SEED,
    OPTION_JOBS,
    OPTION_HOST,
    OPTION_PORT,
    OPTION_ORIGIN,
    OPTION_SCENARIO,
    OPTION_ENCODING,
    OPTION_WORTH,
    OPTION_SWEEP,
    OPTION_BOT,
    OPTION_ROSTER,
    OPTION_FORMAT,
    OPTION_ROUNDS,
    OPTION_SPRT,
    OPTION_SPRT_ELO,
    OPTION_SHARD,
    OPTION_SKIP_BROKEN,
    OPTION_MOVETIME,
    OPTION_MARGIN,
    OPTION_STARTUP,
    OPTION_MEMORY,
    OPTION_WRAPPER,
    OPTION_CSV,
    OPTION_HTML,
    OPTION_JSON,
    OPTION_DB,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} OptionId;

typedef struct Command Command;

typedef struct {
    const Command *command;            /* Null only with --help or --version. */
    const char *group;                 /* Such as "match", if that is all that was named. */
    const char *options[OPTION_COUNT]; /* Null if absent, empty for a flag. */
    char **words;
    int word_count;
} Args;

/* Moves the words to the front of `argv`, which `args` borrows. */
bool args_parse(int argc, char **argv, Args *args, Error *error);

/* Reads a word as a number. `what` names it in the error. */
bool word_number(const char *word, const char *what, uint32_t low, uint32_t high, uint32_t *number,
                 Error *error);

/* Reads an option as a number, and leaves `number` as it is if the option is absent. */
bool option_number(const Args *args, OptionId option, uint32_t low, uint32_t high, uint32_t *number,
                   Error *error);

/* Fails if both options are given. */
bool options_exclusive(const Args *args, OptionId first, OptionId second, Error *error);
