/* Finding out which entries work, before any game is played. */
#pragma once

#include "arena/plan.h"

/* How one entry's build and handshake went. Zero-initialise it, and free its log. */
typedef struct {
    Fault fault;
    Text log; /* What it printed as it failed to start, or else what its build printed. */
} Trial;

/* Starts each prepared entry that `is_tried`, and waits for its handshake. Both arrays have an item
 * for each entry. It returns true even if a bot is at fault. */
bool try_entries(const Plan *plan, const bool *is_tried, Trial *trials, Error *error);
