/* Every option of every command. */
#pragma once

typedef enum {
    OPTION_BEST_OF,
    OPTION_DEAL,
    OPTION_DAILY,
    OPTION_FROM,
    OPTION_CLOCK,
    OPTION_RESUME,
    OPTION_LEVEL,
    OPTION_GAME,
    OPTION_STUDY,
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
    OPTION_BALANCE,
    OPTION_BOT,
    OPTION_SUBMISSIONS,
    OPTION_ROSTER,
    OPTION_NAME_COLUMN,
    OPTION_UPDATE,
    OPTION_MISSING,
    OPTION_ALL,
    OPTION_NO_SANDBOX,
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

typedef struct {
    const char *name;
    const char *value; /* Its placeholder; null for a flag. */
    const char *help;
} Option;

extern const Option options[OPTION_COUNT];
