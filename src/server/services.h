/* What the routes work with. Only the event loop's thread touches it. */
#pragma once

#include "server/computers.h"
#include "server/feeds.h"

typedef struct {
    const Rules *rules; /* For new matches. */
    Store *store;
    Commits commits;
    Pool *pool;
    Feeds feeds;
    Computers computers;
} Services;
