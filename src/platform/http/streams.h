/* Server-sent events. Streams with one id share a channel, which knows what they last heard. */
#pragma once

#include "http/exchange.h"

enum { CHANNEL_BUCKETS = 256 };

/* A zeroed one is ready. */
typedef struct {
    Chain buckets[CHANNEL_BUCKETS];
    unsigned count;
} Streams;

/* What is sent, made once however many channels it goes to. Release its text. */
typedef struct {
    Text text;
    uint64_t fingerprint;
} Event;

/* Takes over `data`, which is one line. */
Event event_of(Text data);

/* Turns the exchange into a stream, and sends it the event.
 * After a failure the exchange is still to be answered. */
bool streams_start(Streams *streams, const Exchange *exchange, uint64_t id, const Event *event,
                   Error *error);

bool streams_exist(const Streams *streams, uint64_t id);

/* Sends the event, unless that channel has just had it. */
void streams_send(Streams *streams, uint64_t id, const Event *event);

/* Sends a last event of that name, and ends the channel's streams. */
void streams_end(Streams *streams, uint64_t id, const char *event);

/* Calls `visit`, which may end the channel, for each id in one of the buckets. */
void streams_visit(Streams *streams, unsigned bucket, void (*visit)(void *context, uint64_t id),
                   void *context);
