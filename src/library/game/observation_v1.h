/* Version 1 of the observation. It is version 0 (observation.h), followed by the crews that version
 * 0 shows only as totals: the rival's, and then each gang's. A crew's order matters because its
 * last member is the one who falls. docs/learning.md lists the numbers. */
#pragma once

#include "game/position.h"

/* The number of floats. */
size_t observation_v1_size(const Rules *rules);

void observe_v1(const Rules *rules, const Position *position, unsigned side, float *to);

/* Writes an upper bound for each number, which holds for both sides throughout any dealt game.
 * Every bound is above 0, so that a learner can divide by it. */
void observation_v1_bounds(const Rules *rules, float *to);
