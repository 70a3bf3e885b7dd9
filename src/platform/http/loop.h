/* A server's event loop. It ticks five times a second, and ends on SIGINT or SIGTERM. */
#pragma once

#include "support/error.h"

#include <event2/event.h>

/* It is safe to close a zero-initialised one. An open one must not be moved. */
typedef struct {
    struct event_base *base;
    struct event *events[3];
    void (*tick)(void *context);
    void *context;
} Loop;

bool loop_open(Loop *loop, void (*tick)(void *context), void *context, Error *error);

/* Returns after a signal. There are no more ticks then. */
bool loop_run(Loop *loop, Error *error);

/* Sends the answers that are ready, and returns once it is idle or after a second. */
void loop_drain(Loop *loop);

void loop_close(Loop *loop);
