/* An HTTP server on an event loop. It bounds its clients, keeps other sites out, and hands each
 * request that is left to a callback. It knows nothing of the game. */
#pragma once

#include "http/guards.h"
#include "http/listener.h"

typedef struct {
    const char *host;
    uint32_t port;
    const char *origins; /* Further ones to answer to, with commas between; or null. */
} HttpOptions;

/* It must see to it that the exchange is answered, now or later. */
typedef void HttpHandler(void *context, const Exchange *exchange);

/* A zeroed one is fit for http_close. It must stay where it is. */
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

/* Call it several times a second. */
void http_tick(Http *http);

void http_stop_accepting(Http *http);
void http_close(Http *http);
