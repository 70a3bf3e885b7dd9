/* Solving a puzzle, move by move, against the hardest defence. */
#pragma once

#include "coach/explanation.h"
#include "coach/puzzle.h"

/* States the puzzle's goal to the player. */
void write_task(const Puzzle *puzzle, Text *text);

/* Tries a legal move in a puzzle that is not solved, and adds the verdict to `verdict`. If the goal
 * is still forced, it plays the move and the hardest defence, and returns true. */
bool puzzle_try(Puzzle *puzzle, Move move, Explanation *explanation, Text *verdict);

/* How many of the puzzle's moves come before the position that puzzle_try has explained. A solution
 * is shown from the start. */
static inline unsigned puzzle_explained_at(const Puzzle *puzzle) {
    return puzzle->solved ? 0 : puzzle->record.move_count;
}

/* A move that keeps the goal forced, or MOVE_NONE if memory runs out. */
Move puzzle_next_move(const Puzzle *puzzle);
