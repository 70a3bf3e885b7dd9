/* Server-sent events. Streams with the same id share a channel, which remembers the last event that
 * it sent. */
#pragma once

#include "http/exchange.h"

enum { CHANNEL_BUCKETS = 256 };

/* A zero-initialised struct is ready to use. */
typedef struct {
    Chain buckets[CHANNEL_BUCKETS];
    unsigned count;
} Streams;

/* An event is formatted once, however many channels it goes to. The caller frees its text. */
typedef struct {
    Text text;
    uint64_t fingerprint;
} Event;

/* Takes ownership of `data`, which must be one line. */
Event event_of(Text data);

/* Turns the exchange into a stream, and sends it the event. After a failure the caller must still
 * answer the exchange. */
bool streams_start(Streams *streams, const Exchange *exchange, uint64_t id, const Event *event,
                   Error *error);

bool streams_exist(const Streams *streams, uint64_t id);

/* Sends the event, unless it is the same as the channel's last one. */
void streams_send(Streams *streams, uint64_t id, const Event *event);

/* Sends a last event of that name, and ends the channel's streams. */
void streams_end(Streams *streams, uint64_t id, const char *event);

/* Calls `visit` for each channel in one of the hash table's buckets. `visit` may end that
 * channel. */
void streams_visit(Streams *streams, unsigned bucket, void (*visit)(void *context, uint64_t id),
                   void *context);
