/* Sending changes to the pages that follow a match, and tracking which players have it open. */
#pragma once

#include "http/streams.h"
#include "server/clocks.h"
#include "server/id_table.h"

#include <event2/event.h>

/* Whom a view of a match is for. The first three get the live view, and the last the whole
 * match. */
typedef enum {
    FOR_FIRST_SEAT = FIRST_SEAT,
    FOR_SECOND_SEAT,
    FOR_WATCHERS,
    FOR_WHOLE_MATCH,
    AUDIENCES
} Audience;

typedef struct {
    MatchCache *cache;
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

/* The match as JSON for one audience, for the caller to free. A seat that asks counts as
 * present. */
Text feeds_view(Feeds *feeds, const WebMatch *web, Audience audience);

/* Turns the exchange into a stream of that JSON. */
bool feeds_watch(Feeds *feeds, const Exchange *exchange, const WebMatch *web, Audience audience,
                 Error *error);

/* Sends the match to its streams, unless it is the same as what they last got. */
void feeds_publish(Feeds *feeds, const WebMatch *web);

/* Tells a match's streams that it is deleted, and ends them. */
void feeds_end(Feeds *feeds, uint32_t id);

/* Reloads every watched match, a few in each pass of the loop, and passes each to `on_reread`. */
void feeds_reread(Feeds *feeds);

/* Notices the players who have left. Call it several times a second. */
void feeds_tick(Feeds *feeds);
