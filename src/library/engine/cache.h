/* The transposition table: what earlier searches found out about positions. */
#pragma once

#include "engine/network.h"
#include "support/speed.h"

#include <string.h>

typedef enum { AT_LEAST = 1, AT_MOST = 2, EXACTLY = AT_LEAST | AT_MOST } Bound;

typedef struct {
    uint64_t key;
    int16_t score;
    int16_t evaluation;
    uint8_t depth;
    uint8_t bound;
    uint8_t move;
} Entry;

enum { EVALUATION_BITS = 14 };

typedef struct {
    uint64_t salt; /* Mixed into every key, so changing it invalidates all entries at once. */
    unsigned bits; /* `entries` has 2 to this power of items. */
    Entry *entries;
    /* Each has a key in its high 48 bits, and a score in the low 16. */
    uint64_t evaluations[1 << EVALUATION_BITS];
    LastPass last[PLAYERS]; /* By the mover, from whose side the inputs are. */
} Cache;

/* The slot does not depend on the salt, so the same positions collide in every search, and searches
 * are repeatable. */
HOT_INLINE Entry *cache_slot(Cache *cache, uint64_t hash) {
    return &cache->entries[hash >> (64 - cache->bits)];
}

/* Caches the network's evaluations, since most positions are reached by several orders of moves,
 * and again at each depth. */
HOT_INLINE int evaluate_cached(Cache *cache, const Network *network, const Position *position,
                               Aim aim) {
    uint64_t hash = position_hash(position);
    uint64_t *slot = &cache->evaluations[hash >> (64 - EVALUATION_BITS)];
    uint64_t key = (hash ^ cache->salt) << 16;
    if ((*slot ^ key) >> 16 != 0) {
        *slot = key | (uint16_t)evaluate_after(network, position, aim,
                                               &cache->last[position_mover(position)]);
    }
    return (int16_t)*slot;
}
