/* Solving a puzzle, move by move, against the hardest defence. */
#pragma once

#include "coach/puzzle.h"

/* States the puzzle's goal to the player. */
void write_task(const Puzzle *puzzle, Text *text);

/* Tries a legal move in a puzzle that is not solved, and adds the verdict to `text`. If the goal is
 * still forced, it plays the move and the hardest defence, and returns true. */
bool puzzle_try(Puzzle *puzzle, Move move, Text *text);

/* A move that keeps the goal forced, or MOVE_NONE if memory runs out. */
Move puzzle_next_move(const Puzzle *puzzle);
