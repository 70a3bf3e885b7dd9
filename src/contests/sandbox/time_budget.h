/* Decides when a bot has run out of time for an answer.
 *
 * The wall clock alone would make honest bots late on a busy machine. So a bot is charged for the
 * time that it computes or sleeps, and not for the time that it waits for a core or the disk, or is
 * stopped from outside. */
#pragma once

#include "sandbox/process_tree.h"

/* Two readings that are taken together. All times here are in seconds. */
typedef struct {
    double clock;      /* From clock_seconds. */
    double own_queued; /* How long the calling thread has waited for a core so far. */
} ClockReading;

ClockReading read_clocks(void);

typedef struct {
    pid_t guard;
    double allowed;
    double began;      /* Moved forward by the length of any pause of the arena or the machine. */
    double bot_paused; /* How long the bot alone was stopped. */
    double next_check; /* The caller waits for the answer until this moment. */
    double own_queued; /* As of the last check. */
    Usage before;      /* What the bot had used when the budget began. */
} TimeBudget;

TimeBudget time_budget_begin(pid_t guard, double seconds);

/* Call this when `next_check` has come with no answer. It returns false if the bot is late, and
 * otherwise sets the next check. */
bool time_budget_remains(TimeBudget *budget, ClockReading now);
