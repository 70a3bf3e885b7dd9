/* The invariants of a position and of a move. Call these through VALIDATE, so that only the test
 * builds pay for them. */
#pragma once

#include "game/position.h"
#include "support/assertions.h"

/* Asserts that the position fits the rules, and that the fields which are kept only for speed
 * (a mob's power and land, and the open moves) agree with the fields that they are derived from. */
void position_validate(const Rules *rules, const Position *position);

/* Asserts that `mover` is the player to move, and that `move` is legal for them. */
void move_validate(const Rules *rules, const Position *position, Move move, unsigned mover);
