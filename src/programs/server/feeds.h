/* Keeping those who follow a match up to date, and knowing which of its players do. */
#pragma once

#include "http/streams.h"
#include "server/clocks.h"
#include "server/id_table.h"

#include <event2/event.h>

/* Those who get the live view have a seat's own number, or none. */
typedef enum {
    FOR_FIRST_SEAT = FIRST_SEAT,
    FOR_SECOND_SEAT,
    FOR_WATCHERS,
    FOR_WHOLE_MATCH,
    AUDIENCES
} Audience;

typedef struct {
    Shelf *shelf;
    Clocks *clocks;
    MatchListener on_reread;
    Streams streams;
    IdTable presences;
    struct event *reread;
    unsigned next_bucket;
    unsigned buckets_to_reread;
} Feeds;

bool feeds_open(Feeds *feeds, struct event_base *loop, Clocks *clocks, MatchListener on_reread);
void feeds_close(Feeds *feeds);

/* The match as one audience sees it, to text_free. A seat that asks for it counts as present. */
Text feeds_look(Feeds *feeds, const WebMatch *web, Audience audience);

/* Turns the exchange into a stream of that. */
bool feeds_watch(Feeds *feeds, const Exchange *exchange, const WebMatch *web, Audience audience,
                 Error *error);

/* Sends the match to its streams, unless they already have it as it is. */
void feeds_publish(Feeds *feeds, const WebMatch *web);

/* Tells a match's streams that it is deleted, and ends them. */
void feeds_end(Feeds *feeds, uint32_t id);

/* Reads every watched match again, a few in each pass of the loop, and tells the listener. */
void feeds_reread(Feeds *feeds);

/* Notices the players who have left. Call it several times a second. */
void feeds_tick(Feeds *feeds);
