/* Puzzles: positions in which only one or two moves force a goal, and the greediest move does not.
 * A puzzle depends only on its seed and the rules. */
#pragma once

#include "coach/proof.h"
#include "match/record.h"

typedef struct {
    uint32_t seed;
    /* Starts at the puzzle's position. The solver's moves and the replies are added to it. */
    Record record;
    Goal goal;
    MoveSet solutions; /* Every first move that reaches the goal. */
    bool solved;
} Puzzle;

/* Makes the puzzle for a seed. The rules must be the standard ones, and must outlive the puzzle.
 * Fails only for lack of memory. */
bool puzzle_make(const Rules *rules, uint32_t seed, Puzzle *puzzle, Error *error);

/* "win" or "gang" */
const char *goal_name(const Goal *goal);
