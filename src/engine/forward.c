/* Running the network. Sums wrap rather than overflow, so that every path agrees on any weights. */
#include "engine/network.h"
#include "support/speed.h"

#include <string.h>

HOT_INLINE int output_of(const int16_t hidden[HIDDEN_UNITS], const Row *weights) {
    uint32_t sum = 0;
    for (unsigned unit = 0; unit < HIDDEN_UNITS; unit++) {
        int16_t active = (int16_t)(hidden[unit] > 0 ? hidden[unit] : 0);
        sum += (uint32_t)(active * weights->units[unit]);
    }
    return (int32_t)sum;
}

int forward_portable(const Network *network, const Inputs *inputs) {
    int16_t hidden[HIDDEN_UNITS];
    for (unsigned unit = 0; unit < HIDDEN_UNITS; unit++) {
        int sum = 0;
        for (unsigned i = 0; i < inputs->flag_count; i++) {
            sum += network->rows[inputs->flags[i]].units[unit];
        }
        for (unsigned i = 0; i < inputs->amount_count; i++) {
            sum += network->rows[inputs->amount_rows[i]].units[unit] * inputs->amounts[i];
        }
        hidden[unit] = (int16_t)sum;
    }
    return output_of(hidden, &network->outputs[inputs->phase]);
}

/* A loop over `v`, unrolled early so that the sums live in registers. */
#define EACH_VECTOR _Pragma("GCC unroll 16") for (unsigned v = 0; v < VECTORS; v++)

/* Defines the hidden layer for one width of vector. The compiler turns the narrow one into SSE2 or
 * NEON. */
#define DEFINE_HIDDEN_LAYER(name, bytes)                                                           \
    HOT_INLINE void name(const Network *network, const Inputs *inputs, int16_t *hidden) {          \
        typedef uint16_t Lanes __attribute__((vector_size(bytes), may_alias));                     \
        enum { VECTORS = sizeof(Row) / (bytes) };                                                  \
        Lanes sums[VECTORS];                                                                       \
        EACH_VECTOR {                                                                              \
            sums[v] = (Lanes){0};                                                                  \
        }                                                                                          \
        for (unsigned i = 0; i < inputs->flag_count; i++) {                                        \
            const Lanes *row = (const Lanes *)&network->rows[inputs->flags[i]];                    \
            EACH_VECTOR {                                                                          \
                sums[v] += row[v];                                                                 \
            }                                                                                      \
        }                                                                                          \
        for (unsigned i = 0; i < inputs->amount_count; i++) {                                      \
            const Lanes *row = (const Lanes *)&network->rows[inputs->amount_rows[i]];              \
            EACH_VECTOR {                                                                          \
                sums[v] += row[v] * (uint16_t)inputs->amounts[i];                                  \
            }                                                                                      \
        }                                                                                          \
        EACH_VECTOR {                                                                              \
            ((Lanes *)hidden)[v] = sums[v];                                                        \
        }                                                                                          \
    }

DEFINE_HIDDEN_LAYER(hidden_layer_narrow, 16)

int forward_vectors(const Network *network, const Inputs *inputs) {
    Row hidden;
    hidden_layer_narrow(network, inputs, hidden.units);
    return output_of(hidden.units, &network->outputs[inputs->phase]);
}

#ifdef __x86_64__
DEFINE_HIDDEN_LAYER(hidden_layer_wide, 32)

__attribute__((target("avx2"))) static int forward_avx2(const Network *network,
                                                        const Inputs *inputs) {
    Row hidden;
    hidden_layer_wide(network, inputs, hidden.units);
    return output_of(hidden.units, &network->outputs[inputs->phase]);
}
#endif

Forward *fastest_forward(void) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        return forward_avx2;
    }
#endif
    return forward_vectors;
}
