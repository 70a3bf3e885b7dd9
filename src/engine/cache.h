/* The transposition table: what earlier searches found out about positions. */
#pragma once

#include "game/position.h"
#include "support/speed.h"

#include <string.h>

enum { CACHE_BITS = 19 };

typedef enum { AT_LEAST = 1, AT_MOST = 2, EXACTLY = AT_LEAST | AT_MOST } Bound;

typedef struct {
    uint64_t key;
    int16_t score;
    int16_t evaluation;
    uint8_t depth;
    uint8_t bound;
    uint8_t move;
} Entry;

typedef struct {
    uint64_t salt; /* Changing it forgets everything at once. */
    Entry entries[1 << CACHE_BITS];
} Cache;

/* Each word is mixed on its own, so that the processor can work on several at once. */
HOT_INLINE uint64_t position_hash(const Position *position) {
    uint64_t words[sizeof(Position) / sizeof(uint64_t)];
    memcpy(words, position, sizeof words);
    uint64_t hash = 0;
    for (unsigned i = 0; i < sizeof words / sizeof *words; i++) {
        uint64_t mixed = (words[i] ^ words[i] >> 29) * (0x9E3779B97F4A7C15U * (2 * i + 1));
        hash += mixed ^ mixed >> 32;
    }
    return hash * 0xBF58476D1CE4E5B9U;
}

/* The slot depends on the position alone, so a search goes the same way whatever the salt. */
HOT_INLINE Entry *cache_slot(Cache *cache, uint64_t hash) {
    return &cache->entries[hash >> (64 - CACHE_BITS)];
}
