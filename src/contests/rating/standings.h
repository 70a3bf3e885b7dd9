/* The entrants in the order of their ratings. */
#pragma once

#include "rating/tally.h"

typedef struct {
    unsigned entrant;
    unsigned rank; /* From 1. Equal results share one. */
    uint32_t wins, losses, forfeits;
    int elo, elo_low, elo_high;
} Standing;

typedef struct {
    Standing rows[MAX_BOTS]; /* Best first. */
    unsigned count;
} Standings;

/* Rates and ranks the entrants of the lineup by the games in the tally. */
bool standings_rank(Standings *standings, const Tally *tally, const Lineup *lineup, Error *error);

/* Null if that entrant was not in the lineup. */
const Standing *standing_of(const Standings *standings, unsigned entrant);
