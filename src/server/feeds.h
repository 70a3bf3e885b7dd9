/* Keeping those who watch a match up to date. */
#pragma once

#include "http/streams.h"
#include "referee/web.h"

#include <event2/event.h>

/* Told of a match as it now stands. */
typedef struct {
    void (*hear)(void *context, const WebMatch *web);
    void *context;
} MatchListener;

typedef struct {
    Store *store;
    MatchListener on_reread;
    Streams streams;
    struct event *reread;
    unsigned next_bucket;
    unsigned buckets_to_reread;
} Feeds;

bool feeds_open(Feeds *feeds, struct event_base *loop, Store *store, MatchListener on_reread);
void feeds_close(Feeds *feeds);

/* Turns the exchange into a stream of that match. */
bool feeds_watch(Feeds *feeds, const Exchange *exchange, const WebMatch *web, Error *error);

/* Sends the match to its streams, unless they already have it as it is. */
void feeds_publish(Feeds *feeds, const WebMatch *web);

/* Tells a match's streams that it is deleted, and ends them. */
void feeds_end(Feeds *feeds, uint32_t id);

/* Reads every watched match again, a few in each pass of the loop, and tells the listener. */
void feeds_reread(Feeds *feeds);
