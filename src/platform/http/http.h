/* An HTTP server on an event loop. It limits its clients, refuses requests from other sites, and
 * passes the rest to a callback. It knows nothing of the game. */
#pragma once

#include "http/guards.h"
#include "http/listener.h"

typedef struct {
    const char *host;
    uint32_t port;
    const char *origins; /* More origins to accept, separated by commas, or null. */
    size_t max_body_bytes;
} HttpOptions;

static inline HttpOptions http_defaults(void) {
    return (HttpOptions){.host = "127.0.0.1", .port = 8080, .max_body_bytes = MAX_BODY_BYTES};
}

/* A handler must make sure that the exchange is answered, now or later. */
typedef void HttpHandler(void *context, const Exchange *exchange);

/* It is safe to close a zero-initialised struct. An open one must not be moved. */
typedef struct {
    struct evhttp *http;
    Listener listener;
    Origins origins;
    Connections connections;
    HttpHandler *handler;
    void *context;
} Http;

bool http_open(Http *http, struct event_base *loop, const HttpOptions *options,
               HttpHandler *handler, void *context, Error *error);

/* Prints its URL. */
void http_announce(const Http *http);

/* Call it several times a second. */
void http_tick(Http *http);

void http_stop_accepting(Http *http);
void http_close(Http *http);
