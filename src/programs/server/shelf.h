/* Loading matches without replaying their finished games each time. */
#pragma once

#include "referee/referee.h"

enum { SHELF_SLOTS = 512 };

/* The server turns none of the service's options on. */
#define SERVER_OPTIONS ((ServiceOptions){0})

/* Told of a match as it now stands. */
typedef struct {
    void (*hear)(void *context, const WebMatch *web);
    void *context;
} MatchListener;

/* Set the store; the rest starts as zero. */
typedef struct {
    Store *store;
    int64_t version; /* Of the database. Once another process has written, nothing is trusted. */
    StoredMatch slots[SHELF_SLOTS];
} Shelf;

/* As referee_load_web. */
bool shelf_load(Shelf *shelf, uint32_t id, WebMatch *web, Error *error);

/* Offers it a match as it has been committed. */
void shelf_keep(Shelf *shelf, const StoredMatch *stored);

void shelf_clear(Shelf *shelf);
