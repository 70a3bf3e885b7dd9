/* A good move for the mover, and why. */
#pragma once

#include "coach/explanation.h"
#include "coach/reason.h"

enum { NODES_PER_HINT = 300000 };

typedef struct {
    /* The `better` line starts with the hinted move. The `worse` line starts with the move that the
     * reason compares it with, and is empty if there is no other useful move. */
    Comparison lines;
    Explanation explanation;
} Hint;

/* Finds a hint in a game that is not over, and adds its reason to `reason`. */
Hint find_hint(const Coach *coach, const Table *table, Text *reason);
