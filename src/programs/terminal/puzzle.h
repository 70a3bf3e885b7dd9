#pragma once

#include "coach/puzzle.h"

/* Plays a puzzle at the prompt, until it is solved or the player leaves. */
bool play_puzzle(Puzzle *puzzle, bool was_solved_before, Error *error);
