/* Trains a network for its rules, by temporal-difference learning from self-play. */
#pragma once

#include "engine/network.h"
#include "support/tasks.h"

typedef struct {
    uint64_t seed;
    uint32_t games;
    uint32_t searched_games; /* Further games, played last, with a search for each move. */
    Runner *runner;          /* The weights are the same with any runner. */
    Progress progress;
} Training;

/* The games that the built-in weights were trained on, with seed 1. */
enum { STANDARD_TRAINING_GAMES = 6000000 };

/* `underboss train` adds one searched game for this many quick ones. Together the searched games
 * take about half as long as the quick ones. */
enum { GAMES_PER_SEARCHED_GAME = 16 };

/* Quick training takes about a second, so that a new scenario can be played at once. Thorough
 * training is for the balance report. */
enum { QUICK_TRAINING_MOVES = 200000, THOROUGH_TRAINING_MOVES = 10000000 };

/* Training for about `moves` moves, with seed 1. Counting moves keeps the time the same however
 * long a game is. */
static inline Training training_of_moves(const Rules *rules, uint32_t moves) {
    uint32_t games = moves / rules->tables.last_ply;
    return (Training){.seed = 1, .games = games > 0 ? games : 1};
}

/* Replaces the network's weights. Fails only for lack of memory. */
ub_status train(Network *network, const Training *training);
