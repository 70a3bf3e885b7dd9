/* The one table of commands and options, from which parsing and help both work. */
#pragma once

#include "cli/args.h"

typedef struct {
    const char *name;
    const char *value; /* Its placeholder; null for a flag. */
    const char *help;
} Option;

typedef bool CommandFunction(const Args *args, Error *error);

struct Command {
    const char *name;  /* One word or two. */
    const char *words; /* As shown in its usage. */
    int fewest_words;
    int most_words;
    uint64_t options; /* A bit for each OptionId. */
    CommandFunction *run;
    const char *summary;
    const char *details;
    const char *example;
};

extern const Option options[OPTION_COUNT];
extern const Command commands[]; /* Ends with a null name. */

static inline bool command_takes(const Command *command, OptionId option) {
    return command->options >> option & 1;
}

CommandFunction run_play, run_rules, run_position, run_perft, run_engine, run_review, run_train;
CommandFunction run_manual, run_completions, run_backup, run_restore;
CommandFunction run_serve, run_simulate, run_scenario_new, run_scenario_check;
CommandFunction run_arena_run, run_arena_report, run_arena_check, run_arena_games, run_arena_show,
    run_arena_export, run_arena_copy;
CommandFunction run_match_new, run_match_score, run_match_show, run_match_list, run_match_delete,
    run_match_export, run_match_import;
