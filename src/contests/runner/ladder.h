/* Who should meet next on a ladder. Games between bots of near rating say most about their order,
 * so a ladder needs far fewer games than a round robin. */
#pragma once

#include "store/tournament.h"

enum {
    LADDER_GAMES = 100,    /* A bot is settled once it has played this many on the ladder. */
    MOST_LADDER_PAIRS = 5, /* Between the same two bots. */
    WIDEST_LADDER_GAP =
        800, /* In Elo. Beyond it the stronger bot wins 99%, which tells us nothing. */
};

typedef struct {
    bool can_play;
    int elo;
    uint32_t games;
} Rung;

/* Zero-initialise it, and then fill in `count` and the rungs. */
typedef struct {
    unsigned count;
    Rung rungs[MAX_BOTS];
    uint8_t pairs[MAX_BOTS][MAX_BOTS];
} Ladder;

/* Counts a pair of games, whether it has been played or only promised. */
void ladder_add_pair(Ladder *ladder, unsigned first, unsigned second);

/* A bot is also settled if it has nobody left to meet. */
bool ladder_is_settled(const Ladder *ladder, unsigned bot);

/* Chooses the unsettled bot with the fewest games, and its opponent. False if all are settled. */
bool ladder_choose(const Ladder *ladder, unsigned bots[PLAYERS]);

/* About how many more games are needed. */
uint32_t ladder_missing_games(const Ladder *ladder);
