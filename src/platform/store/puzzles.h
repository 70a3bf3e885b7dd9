/* The puzzles that were solved in the terminal. Each call is a whole transaction. */
#pragma once

#include "store/matches.h"

typedef struct {
    uint32_t count;
    bool has_seed; /* Whether the puzzle that was asked about is among them. */
} SolvedPuzzles;

bool store_load_solved_puzzles(Store *store, uint32_t seed, SolvedPuzzles *solved, Error *error);
bool store_add_solved_puzzle(Store *store, uint32_t seed, Error *error);
