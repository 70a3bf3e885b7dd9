/* Server-sent events. The streams of one match share a channel, which knows what they last heard.
 */
#pragma once

#include "server/request.h"

enum { CHANNEL_BUCKETS = 256 };

typedef struct Stream Stream;

typedef struct {
    LIST_HEAD(Channels, Channel) buckets[CHANNEL_BUCKETS]; /* By match id. */
    unsigned count;
    struct event *recheck;
    unsigned next_bucket;
    unsigned buckets_to_recheck;
} Streams;

bool streams_open(Server *server);

/* Turns the request into a stream of its match. */
Handler handle_events;

/* Sends the match to its streams, unless they already have it as it is. */
void streams_publish(Server *server, const WebMatch *web);

/* Tells a match's streams that it is deleted, and ends them. */
void streams_end(Server *server, uint32_t id);

/* Reads every watched match again, a few in each pass of the loop, and publishes any change. */
void streams_recheck(Server *server);

/* Sends a heartbeat if one is due. */
void stream_keep_alive(Stream *stream, double now);

/* Releases a stream whose connection is closing. */
void stream_lost(Stream *stream);
