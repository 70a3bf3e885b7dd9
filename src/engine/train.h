/* Teaching a network its rules by temporal-difference self-play. */
#pragma once

#include "engine/network.h"
#include "support/tasks.h"

typedef struct {
    uint64_t seed;
    uint32_t games;
    Runner *runner; /* The weights are the same with any runner. */
    Progress progress;
} Training;

/* The games that the built-in weights were trained on, with seed 1. */
enum { STANDARD_TRAINING_GAMES = 4000000 };

/* Replaces the network's weights. Fails only for lack of memory. */
ub_status train(Network *network, const Training *training);
