/* Puzzles: positions in which few moves reach a goal by force, and the greediest is not one. They
 * follow from a seed and the rules alone. */
#pragma once

#include "coach/proof.h"
#include "match/record.h"

typedef struct {
    uint32_t seed;
    Record record; /* It starts at the puzzle, and gains the moves of its solving. */
    Goal goal;
    MoveSet solutions; /* Every first move that reaches the goal. */
    bool solved;
} Puzzle;

/* For the standard rules, which it borrows. Fails only for lack of memory. */
bool puzzle_make(const Rules *rules, uint32_t seed, Puzzle *puzzle, Error *error);

/* "win" or "gang" */
const char *goal_name(const Goal *goal);
