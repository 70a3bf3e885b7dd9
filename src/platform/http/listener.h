/* The listening socket. We make it ourselves, because libevent's has a backlog of only 128. */
#pragma once

#include "support/error.h"

#include <event2/http.h>

typedef struct {
    const char *host; /* The caller sets `host` and `port`. Port 0 picks any free port. */
    uint32_t port;
    struct evconnlistener *socket; /* Owned by the evhttp. */
    bool is_everywhere; /* It listens on every address, so other machines cannot use `url`. */
    char url[320];
    char shared_url[320]; /* A URL that other machines can use, or an empty string. */
} Listener;

bool listener_open(Listener *listener, struct event_base *loop, struct evhttp *http, Error *error);
