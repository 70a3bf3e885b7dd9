/* Shows why a wrong move in a puzzle fails: the rival's answer, and how far short it leaves the
 * player. */
#pragma once

#include "coach/explanation.h"
#include "coach/puzzle.h"

/* `move` must be legal in the puzzle's latest position, and must not keep the goal forced. Adds the
 * longer verdict to `verdict`. The explanation's line is that move, then the rival's answer. */
Explanation refute(Prover *prover, const Puzzle *puzzle, Move move, Text *verdict);
