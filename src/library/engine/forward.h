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

/* The inputs that were last given, and their hidden layer. It starts as all zeros. */
typedef struct {
    int16_t hidden[HIDDEN_UNITS];
    Inputs inputs;
} LastPass;

/* Like forward_vectors, but it changes only the inputs that differ from the last ones. In a search
 * most do not. With wider vectors, finding the differences costs as much as it saves. */
int forward_by_changes(const Row *rows, const Row *output, const Inputs *inputs, LastPass *last);
