/* The network's forward pass, in a portable version and several SIMD ones. Sums wrap around on
 * overflow, so every version gives the same result for any weights. */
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
