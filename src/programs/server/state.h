/* The parts of the server that the routes use. Only the event loop's thread touches them. */
#pragma once

#include "server/computers.h"
#include "server/feeds.h"
#include "server/reviews.h"

typedef struct {
    const Rules *rules; /* For new matches. */
    Span shared_url;    /* Where other machines find the server; empty if they cannot. */
    struct event_base *loop;
    Store *store;
    MatchCache cache;
    Commits commits;
    Pool *pool;
    Clocks clocks;
    Feeds feeds;
    Computers computers;
    Reviews reviews;
} ServerState;

/* The caller sets the store and the rules first. Call state_close even after a failure. */
bool state_open(ServerState *state, struct event_base *loop, unsigned group_size, Error *error);
void state_close(ServerState *state);

/* Caches a match, which must be as it is committed, and starts its clock or the computer's move. */
void state_track_match(ServerState *state, const WebMatch *web);

/* The same after a change. It also sends the match to the pages that follow it. */
void state_announce_change(ServerState *state, const WebMatch *web);
