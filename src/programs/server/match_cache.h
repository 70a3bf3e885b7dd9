/* A cache of matches, so that a request need not replay a match's finished games again. */
#pragma once

#include "referee/referee.h"

enum { SHELF_SLOTS = 512 };

/* The server turns none of the service's options on. */
#define SERVER_OPTIONS ((ServiceOptions){0})

/* A callback that is given a match as it now stands. */
typedef struct {
    void (*hear)(void *context, const WebMatch *web);
    void *context;
} MatchListener;

/* The caller sets the store, and zeroes the rest. */
typedef struct {
    Store *store;
    int64_t version; /* The database_version. If another process writes, the cache is cleared. */
    StoredMatch slots[SHELF_SLOTS];
} Shelf;

/* Loads a match as referee_load_web does. */
bool shelf_load(Shelf *shelf, uint32_t id, WebMatch *web, Error *error);

/* Caches a match if it has finished games. The match must be as it is committed. */
void shelf_keep(Shelf *shelf, const StoredMatch *stored);

void shelf_clear(Shelf *shelf);
