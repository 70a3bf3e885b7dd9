/* Counting sequences of moves, to check one implementation of the rules against another. */
#pragma once

#include "game/position.h"

/* The number of sequences of exactly `depth` legal moves. */
uint64_t perft(const Rules *rules, const Position *position, unsigned depth);
