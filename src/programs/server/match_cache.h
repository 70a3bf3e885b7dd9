/* A cache of matches, so that a request need not replay a match's finished games again. */
#pragma once

#include "referee/referee.h"

enum { CACHE_SLOTS = 512 };

/* A callback that is given a match as it now stands. */
typedef struct {
    void (*notify)(void *context, const WebMatch *web);
    void *context;
} MatchListener;

/* The caller sets the store, and zeroes the rest. */
typedef struct {
    Store *store;
    int64_t change_counter; /* From database_version. It moves when another process writes. */
    StoredMatch slots[CACHE_SLOTS];
} MatchCache;

/* Loads a match as referee_load_web does. */
bool cache_load(MatchCache *cache, uint32_t id, WebMatch *web, Error *error);

/* Caches a match if it has finished games. The match must be as it is committed. */
void cache_put(MatchCache *cache, const StoredMatch *stored);

void cache_clear(MatchCache *cache);
