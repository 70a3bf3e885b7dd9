/* What the routes work with. Only the event loop's thread touches it. */
#pragma once

#include "server/computers.h"
#include "server/feeds.h"
#include "server/reviews.h"

typedef struct {
    const Rules *rules; /* For new matches. */
    Span shared_url;    /* Where other machines find the server; empty if they cannot. */
    struct event_base *loop;
    Store *store;
    Shelf shelf;
    Commits commits;
    Pool *pool;
    Clocks clocks;
    Feeds feeds;
    Computers computers;
    Reviews reviews;
} Services;

/* The store and the rules must be set. Close them even after a failure. */
bool services_open(Services *services, struct event_base *loop, unsigned group_size, Error *error);
void services_close(Services *services);

/* Keeps a match that was read as it is committed, and starts its clock or its computer. */
void services_attend(Services *services, const WebMatch *web);

/* The same after a change, of which it also tells those who follow the match. */
void services_announce(Services *services, const WebMatch *web);
