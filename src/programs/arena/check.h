/* Trying a bot before a contest. */
#pragma once

#include "arena/plan.h"

/* A zeroed one is fit for check_free. */
typedef struct {
    BotResult result;
    Fault fault;   /* If it is at fault. */
    Error error;   /* If the check itself failed. */
    Text position; /* Where it went wrong, if that was at a move. */
    Text errors;   /* What it said, or if it is unbuilt its build. */
    bool is_unbuilt;
    char name[sizeof((Bot *)0)->name];
    bool wants_state, wants_scenario;
    unsigned moves;
    double slowest;
    bool strays, quits;
} Check;

/* Asks each prepared entrant for a move in every week, from both sides. */
void check_entrants(const Plan *plan, Check *checks);
void check_free(Check *check);
