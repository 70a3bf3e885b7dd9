/* Who meets whom in a round. */
#pragma once

#include "arena/plan.h"
#include "rating/tally.h"

typedef struct {
    unsigned bots[PLAYERS];
} Pairing;

/* Fills in plan_pairings of them. `earlier` holds the rounds before this one, which is from 0. */
void schedule_round(const Plan *plan, const Lineup *lineup, const Tally *earlier, uint32_t round,
                    Pairing *pairings);
