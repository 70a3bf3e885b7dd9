#pragma once

#include "game/position.h"

typedef struct {
    int winner;
    unsigned ply;
} Playout;

/* Plays to the end by uniformly random moves. The game may be over already. */
Playout play_out_at_random(const Rules *rules, const Position *start, uint64_t seed);
