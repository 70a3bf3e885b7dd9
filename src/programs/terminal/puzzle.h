#pragma once

#include "coach/puzzle.h"

/* Sets the puzzle, and answers moves until it is solved or the solver leaves. */
bool play_puzzle(Puzzle *puzzle, Error *error);
