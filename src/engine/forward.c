#include "engine/forward.h"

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

int forward_portable(const Row *rows, const Row *output, const Inputs *inputs) {
    int16_t hidden[HIDDEN_UNITS];
    for (unsigned unit = 0; unit < HIDDEN_UNITS; unit++) {
        int sum = 0;
        for (unsigned i = 0; i < inputs->flag_count; i++) {
            sum += rows[inputs->flags[i]].units[unit];
        }
        for (unsigned i = 0; i < inputs->amount_count; i++) {
            sum += rows[inputs->amount_rows[i]].units[unit] * inputs->amounts[i];
        }
        hidden[unit] = (int16_t)sum;
    }
    return output_of(hidden, output);
}

/* A loop over `v`, unrolled early so that the sums live in registers. */
#define EACH_VECTOR _Pragma("GCC unroll 32") for (unsigned v = 0; v < VECTORS; v++)

/* Defines the hidden layer for one width of vector. The compiler turns the narrow one into SSE2 or
 * NEON. */
#define DEFINE_HIDDEN_LAYER(name, bytes)                                                           \
    HOT_INLINE void name(const Row *rows, const Inputs *inputs, int16_t *hidden) {                 \
        typedef uint16_t Lanes __attribute__((vector_size(bytes), may_alias));                     \
        enum { VECTORS = sizeof(Row) / (bytes) };                                                  \
        Lanes sums[VECTORS];                                                                       \
        EACH_VECTOR {                                                                              \
            sums[v] = (Lanes){0};                                                                  \
        }                                                                                          \
        for (unsigned i = 0; i < inputs->flag_count; i++) {                                        \
            const Lanes *row = (const Lanes *)&rows[inputs->flags[i]];                             \
            EACH_VECTOR {                                                                          \
                sums[v] += row[v];                                                                 \
            }                                                                                      \
        }                                                                                          \
        for (unsigned i = 0; i < inputs->amount_count; i++) {                                      \
            const Lanes *row = (const Lanes *)&rows[inputs->amount_rows[i]];                       \
            EACH_VECTOR {                                                                          \
                sums[v] += row[v] * (uint16_t)inputs->amounts[i];                                  \
            }                                                                                      \
        }                                                                                          \
        EACH_VECTOR {                                                                              \
            ((Lanes *)hidden)[v] = sums[v];                                                        \
        }                                                                                          \
    }

DEFINE_HIDDEN_LAYER(hidden_layer_narrow, 16)

int forward_vectors(const Row *rows, const Row *output, const Inputs *inputs) {
    Row hidden;
    hidden_layer_narrow(rows, inputs, hidden.units);
    return output_of(hidden.units, output);
}

#ifdef __x86_64__
DEFINE_HIDDEN_LAYER(hidden_layer_wide, 32)

__attribute__((target("avx2"))) static int forward_avx2(const Row *rows, const Row *output,
                                                        const Inputs *inputs) {
    Row hidden;
    hidden_layer_wide(rows, inputs, hidden.units);
    return output_of(hidden.units, output);
}

DEFINE_HIDDEN_LAYER(hidden_layer_widest, 64)

__attribute__((target("avx512bw"))) static int forward_avx512(const Row *rows, const Row *output,
                                                              const Inputs *inputs) {
    Row hidden;
    hidden_layer_widest(rows, inputs, hidden.units);
    return output_of(hidden.units, output);
}
#endif

Forward *fastest_forward(void) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512bw")) {
        return forward_avx512;
    }
    if (__builtin_cpu_supports("avx2")) {
        return forward_avx2;
    }
#endif
    return forward_vectors;
}
