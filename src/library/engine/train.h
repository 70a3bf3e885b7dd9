/* Teaching a network its rules by temporal-difference self-play. */
#pragma once

#include "engine/network.h"
#include "support/tasks.h"

typedef struct {
    uint64_t seed;
    uint32_t games;
    uint32_t searched_games; /* Played after those, with a search for each move. */
    Runner *runner;          /* The weights are the same with any runner. */
    Progress progress;
} Training;

/* The games that the built-in weights were trained on, with seed 1. */
enum { STANDARD_TRAINING_GAMES = 6000000 };

/* `train` ends with one searched game for so many others. They take about half as long in all. */
enum { GAMES_PER_SEARCHED_GAME = 16 };

/* About a second's worth, so that a new scenario can be played at once; and what a report takes. */
enum { QUICK_TRAINING_MOVES = 200000, THOROUGH_TRAINING_MOVES = 10000000 };

/* In moves and not games, so that a long game takes no longer to learn. The seed is 1. */
static inline Training training_of_moves(const Rules *rules, uint32_t moves) {
    uint32_t games = moves / rules->tables.last_ply;
    return (Training){.seed = 1, .games = games > 0 ? games : 1};
}

/* Replaces the network's weights. Fails only for lack of memory. */
ub_status train(Network *network, const Training *training);
