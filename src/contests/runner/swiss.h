/* The Swiss system: in each round, an entrant meets one with about as many losses. */
#pragma once

#include "rating/tally.h"
#include "runner/settings.h"

/* The number of rounds for so many entrants. */
uint32_t swiss_rounds(const Settings *settings, unsigned entrants);

/* Two entrants that meet in a round. */
typedef struct {
    unsigned entrants[PLAYERS];
} Meeting;

/* Fills in lineup->count / 2 meetings. `round` counts from 0, and `earlier` has the games of the
 * rounds before it. The same arguments always give the same meetings. */
void swiss_draw_round(const Settings *settings, const Lineup *lineup, const Tally *earlier,
                      uint32_t round, Meeting *meetings);
