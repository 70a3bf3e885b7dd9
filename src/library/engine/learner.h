/* The network in floating point, as it learns by gradient descent. */
#pragma once

#include "engine/network.h"
#include "support/random.h"

typedef struct {
    Inputs inputs;
    float chance; /* The target for the mover's chance of winning. */
    float lead;   /* The target for the mover's final lead, in the units of the network's output. */
} Example;

typedef struct Learner Learner;

/* Allocates a learner with small random weights. Release it with aligned_free. Null if memory runs
 * out. */
Learner *learner_new(const InputLayout *layout, Random *random);

/* Takes one step of gradient descent on one example. */
void learner_step(Learner *learner, const Example *example, float rate);

/* Rounds the weights into a network of the same layout. */
void learner_export(const Learner *learner, Network *network);
