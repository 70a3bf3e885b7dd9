/* Whether a bot chooses just as a built-in level or another entrant does. It looks at the first
 * games of each pairing, where the same deals bring bots to the same positions. */
#pragma once

#include "runner/settings.h"

/* A zeroed one is none. */
typedef struct {
    unsigned level; /* Or 0, and then it is `other`. */
    unsigned other;
    uint32_t same; /* Of `positions`. */
    uint32_t positions;
} Similarity;

typedef struct Choices Choices;

/* It borrows the tournament. Null if memory runs out. */
Choices *choices_new(const Tournament *tournament, const Settings *settings);
void choices_free(Choices *choices);

/* The order of the games does not matter. */
bool choices_add_game(Choices *choices, const TournamentGame *game, Error *error);

/* Fills in one for each entrant. */
bool find_similarities(Choices *choices, Similarity *similarities, Error *error);

/* "Ann chose as level 3 does in 52 of the 52 positions that were compared." */
void write_similarity(const Tournament *tournament, unsigned bot, const Similarity *similarity,
                      Text *text);
