/* Server-sent events. Streams with one id share a channel, which knows what they last heard. */
#pragma once

#include "http/exchange.h"

enum { CHANNEL_BUCKETS = 256 };

/* A zeroed one is ready. */
typedef struct {
    LIST_HEAD(Channels, Channel) buckets[CHANNEL_BUCKETS];
    unsigned count;
} Streams;

/* Turns the exchange into a stream, and sends `data`, one line, to it and to any on its channel
 * that lack it. After a failure the exchange is still to be answered. */
bool streams_start(Streams *streams, const Exchange *exchange, uint32_t id, const Text *data,
                   Error *error);

bool streams_exist(const Streams *streams, uint32_t id);

/* Sends the data, unless that channel has just had it. */
void streams_send(Streams *streams, uint32_t id, const Text *data);

/* Sends a last event of that name, and ends the channel's streams. */
void streams_end(Streams *streams, uint32_t id, const char *event);

/* Calls `visit`, which may end the channel, for each id in one of the buckets. */
void streams_visit(Streams *streams, unsigned bucket, void (*visit)(void *context, uint32_t id),
                   void *context);
