/* SplitMix64, the one source of seeded randomness. The state is any 64-bit number. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* Advances the state as `count` calls of random_next would. */
static inline void random_skip(Random *random, uint64_t count) {
    random->state += count * 0x9E3779B97F4A7C15U;
}

static inline uint64_t random_next(Random *random) {
    random_skip(random, 1);
    uint64_t z = random->state;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBU;
    return z ^ (z >> 31);
}

/* From `low` to `high`, both included. Deals depend on this exact formula. */
static inline uint32_t random_roll(Random *random, uint32_t low, uint32_t high) {
    return low + (uint32_t)(random_next(random) % ((uint64_t)high - low + 1));
}

/* From 0 to `count` - 1, without the cost of a division. */
static inline uint32_t random_below(Random *random, uint32_t count) {
    return (uint32_t)(((random_next(random) >> 32) * count) >> 32);
}

/* An independent generator for part `index` of a seeded job. */
static inline Random random_stream(uint64_t seed, uint64_t index) {
    Random mixer = {seed};
    mixer.state = random_next(&mixer) ^ index;
    return (Random){random_next(&mixer)};
}
