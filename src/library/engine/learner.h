/* The network in floating point, as it learns by gradient descent. */
#pragma once

#include "engine/network.h"
#include "support/random.h"

typedef struct {
    Inputs inputs;
    float chance; /* The mover's, of winning. */
    float lead;   /* The mover's at the end, in the units of the network's output. */
} Lesson;

typedef struct Learner Learner;

/* With small random weights; to aligned_free(). Null if memory runs out. */
Learner *learner_new(const InputLayout *layout, Random *random);

void learner_study(Learner *learner, const Lesson *lesson, float rate);

/* Rounds the weights into a network of the same layout. */
void learner_export(const Learner *learner, Network *network);
