/* The web game: the page and its API, on one event loop, with a pool of threads for searches.
 * The database is the only record of a match. Each request reads it afresh, so a restart or another
 * process can leave nothing here out of date. */
#pragma once

#include "http/http.h"
#include "store/matches.h"

typedef struct {
    HttpOptions http;
    const Rules *rules;  /* For new matches. */
    unsigned group_size; /* The most changes in one commit. */
} ServerOptions;

ServerOptions server_defaults(const Rules *rules);

/* Prints its URL once it listens, and serves until SIGINT or SIGTERM. */
bool server_run(Store *store, const ServerOptions *options, Error *error);
