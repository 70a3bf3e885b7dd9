/* Self-play for the balance report. Each game depends only on its seed and number. */
#pragma once

#include "engine/search.h"
#include "support/tasks.h"

/* The report counts moves in groups. Each dish and weapon is its own group. Attacks and heists each
 * have one group for the rival and one for gangs. Every other kind is one group. This returns the
 * move that represents the group of `move`. */
Move move_group(Move move);

enum { OPENING_PLIES = 4 };

/* The result of one game. */
typedef struct {
    uint8_t winner;
    uint8_t takeovers;
    bool wipe_out;
    bool comeback; /* The winner was behind at half time. */
    uint16_t plies;
    uint32_t margin;
    uint8_t opening[OPENING_PLIES]; /* The groups of the first moves that the players chose. */
    uint8_t uses[MOVE_COUNT];       /* How often each move_group was played. */
} GameSummary;

/* A series of games between two sides. If it is paired, games 2k and 2k + 1 share a deal, and the
 * first side has mob a and then mob b. Otherwise the first side always has mob a. */
typedef struct {
    const Network *network;
    uint64_t seed;
    uint32_t games;
    bool paired;
    unsigned depths[PLAYERS]; /* For each side; 0 for the usual search. */
    MoveSet forbidden;        /* Moves that the first side may not make. */
} Series;

/* Returns a summary of each game, in an array that the caller frees. Null if memory runs out. */
GameSummary *play_series(const Series *series, unsigned jobs, Progress progress);
