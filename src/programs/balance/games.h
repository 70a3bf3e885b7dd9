/* Self-play for the balance report. Each game depends only on its seed and number. */
#pragma once

#include "engine/search.h"
#include "support/tasks.h"

/* What is counted as one move: each dish and weapon, and a job on the rival apart from one on a
 * gang. Its number is that of a move which stands for it. */
Move move_group(Move move);

enum { OPENING_PLIES = 4 };

/* What one game came to. */
typedef struct {
    uint8_t winner;
    uint8_t takeovers;
    bool wipe_out;
    bool comeback; /* The winner was behind at half time. */
    uint16_t plies;
    uint32_t margin;
    uint8_t opening[OPENING_PLIES]; /* The groups of the first moves that the players chose. */
    uint8_t uses[MOVE_COUNT];       /* By group. */
} Summary;

/* In a paired series, games 2k and 2k + 1 share a deal, and the first side has mob a and then b.
 * Otherwise it always has mob a. */
typedef struct {
    const Network *network;
    uint64_t seed;
    uint32_t games;
    bool paired;
    unsigned depths[PLAYERS]; /* For each side; 0 for the usual search. */
    MoveSet forbidden;        /* To the first side. */
} Series;

/* A Summary for each game, to free(). Null if memory runs out. */
Summary *play_series(const Series *series, unsigned jobs, Progress progress);
