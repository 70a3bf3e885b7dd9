/* Choosing moves by what they do at once, with no search. */
#pragma once

#include "game/outcome.h"

typedef int64_t Measure(const Rules *rules, const Outcome *outcome);

/* Those of some legal moves that share the highest measure. */
MoveSet best_by(Measure *measure, const Rules *rules, const Position *position, MoveSet moves);

/* The mover's. */
int64_t points_gained(const Rules *rules, const Outcome *outcome);
