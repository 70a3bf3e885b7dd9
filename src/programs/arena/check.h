/* `arena check`: trying a bot before a contest. */
#pragma once

#include "arena/plan.h"

/* What was found out about one bot. Zero-initialise it. */
typedef struct {
    Fault fault;   /* NO_FAULT if it passed. */
    Text position; /* Where it went wrong, if that was at a move. */
    Text errors;   /* Its error output; or its build's log, if that failed. */
    char name[sizeof((Bot *)0)->name];
    bool wants_state, wants_scenario;
    unsigned moves;
    double slowest; /* In seconds. */
    bool strays;    /* It printed lines that are not UGI. */
    bool quits;     /* It exits when it is told to. */
} Check;

/* Asks each prepared entry for a move in every week, from both sides. A bot's fault is no failure.
 */
bool check_entries(const Plan *plan, Check *checks, Error *error);
void check_free(Check *check);
