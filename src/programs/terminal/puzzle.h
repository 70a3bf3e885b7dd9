#pragma once

#include "coach/puzzle.h"

/* Shows the puzzle, and answers the solver's moves until it is solved or they quit. */
bool play_puzzle(Puzzle *puzzle, Error *error);
