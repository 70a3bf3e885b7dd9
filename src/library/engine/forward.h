/* Running the network's layers. Sums wrap rather than overflow, so that all ways agree on any
 * weights. */
#pragma once

#include "engine/inputs.h"

enum { HIDDEN_UNITS = 192 };

typedef struct {
    _Alignas(64) int16_t units[HIDDEN_UNITS];
} Row;

/* `rows` has the weights of each input, and `output` those of the hidden units. */
typedef int Forward(const Row *rows, const Row *output, const Inputs *inputs);

Forward forward_portable, forward_vectors;
Forward *fastest_forward(void);
