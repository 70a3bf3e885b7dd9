/* Choosing moves by what they do at once, with no search. */
#pragma once

#include "game/outcome.h"

typedef int64_t Measure(const Rules *rules, const Outcome *outcome);

/* Returns the moves in `moves` that tie for the highest value of `measure`. They must be legal. */
MoveSet best_by(Measure *measure, const Rules *rules, const Position *position, MoveSet moves);

/* A Measure: the points that the mover scores. */
int64_t points_gained(const Rules *rules, const Outcome *outcome);
