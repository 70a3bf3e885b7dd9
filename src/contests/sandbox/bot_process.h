/* A bot that runs as a process on this machine: the arena's kind of Channel. */
#pragma once

#include "bots/bot.h"
#include "sandbox/sandbox.h"
#include "sandbox/time_budget.h"

/* What to run. All of it is borrowed. */
typedef struct {
    const char *command;    /* As typed: `computer:LEVEL` or a command line. */
    const Sandbox *sandbox; /* These two are for a submission, and otherwise null. */
    const char *folder;
} BotProgram;

/* Do not copy one, since `bot` points at it. */
typedef struct BotProcess {
    Channel channel;
    Bot bot;
    BotProgram program;
    struct BotProcess *rival; /* It is suspended while this one thinks. May be null. */

    Process process;
    enum { QUICK_ANSWER, ON_BUDGET, LAST_LOOK } phase; /* Of the wait for an answer. */
    double seconds_allowed;
    double deadline; /* Of this phase. */
    TimeBudget budget;
} BotProcess;

/* Sets it up without starting it. Then use `process->bot`. */
void bot_process_init(BotProcess *process, BotProgram program, const BotLimits *limits,
                      const Rules *rules);

/* Checks the form of a command or a level, without running anything. */
bool bot_check_command(const char *command, Error *error);
