/* The listening socket. It is our own, since libevent's has a backlog of only 128. */
#pragma once

#include "support/error.h"

#include <event2/http.h>

typedef struct {
    const char *host; /* Set these two first. Port 0 is any that is free. */
    uint32_t port;
    struct evconnlistener *socket; /* Owned by the evhttp. */
    bool is_everywhere; /* It listens on every address, so `url` is of no use to others. */
    char url[320];
    char shared_url[320]; /* One that other machines can use; empty if there is none. */
} Listener;

bool listener_open(Listener *listener, struct event_base *loop, struct evhttp *http, Error *error);
