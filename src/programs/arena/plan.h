/* All that the command line asks of `arena run` or `arena check`. */
#pragma once

#include "arena/entries.h"
#include "runner/settings.h"
#include "sandbox/bot_process.h"
#include "system/threads.h"

/* What an update does with an entrant who has results, but no bot now. */
typedef enum { REFUSE_MISSING, KEEP_MISSING, WITHDRAW_MISSING } MissingRule;

typedef struct {
    Settings settings;
    Rules rules;
    uint32_t shard; /* From 1. */
    uint32_t shards;
    bool skip_broken;
    bool update;
    MissingRule missing;
    bool no_sandbox;
    uint32_t jobs;
    Reporter reporter;
    Entries entries;
    Builder builder; /* prepare_entries opens it, if there are submissions. */
} Plan;

void plan_set_defaults(Plan *plan);
void plan_free(Plan *plan);

/* These two set up a bot without starting it. */
void bot_of_entry(const Plan *plan, const Entry *entry, BotProcess *process);
void bot_of_build(const Plan *plan, const Build *build, BotProcess *process);

/* Tells the person who ran the command. The text ends with a newline. */
void plan_note(const Plan *plan, const char *format, ...) PRINTF_LIKE(2);

/* Calls `step` for each entry's index, on several threads. Each call is held to one core, as a game
 * is. Otherwise a bot could pass a check and then fail a game, or the other way round: NumPy, for
 * one, sets memory aside for every core that it may use. */
bool for_each_entry(const Plan *plan, Step *step, void *context, Progress progress, Error *error);
