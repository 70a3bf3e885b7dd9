/* Whether a bot chooses just as a built-in level or another entrant does. It looks at the first
 * games of each pairing, where the same deals bring bots to the same positions. */
#pragma once

#include "report/results.h"

/* All zeros if the bot is like no other. */
typedef struct {
    unsigned level; /* The level that it is like; or 0, and then it is like the entrant `other`. */
    unsigned other;
    uint32_t same; /* In how many of the compared positions both chose the same move. */
    uint32_t positions;
} Similarity;

/* Fills in one for each entrant. */
bool find_similarities(const TournamentResults *results, Similarity *similarities, Error *error);

/* "Ann chose as level 3 does in 52 of the 52 positions that were compared." */
void write_similarity(const Tournament *tournament, unsigned bot, const Similarity *similarity,
                      Text *text);
