#include "http/http.h"

#include <event2/listener.h>
#include <stdio.h>
#include <unistd.h>

static void on_request(struct evhttp_request *request, void *context) {
    Http *http = context;
    Connection *connection = connection_of(&http->connections, request);
    if (!connection) {
        evhttp_send_error(request, STATUS_BUSY, NULL);
        return;
    }
    connection_hold(connection);
    Exchange exchange = {.request = request, .connections = &http->connections};
    exchange.visitor = guard_visitor(&http->origins, &exchange, connection->peer);
    guard_answer(&exchange);
    Error error;
    if (guard_site(&http->origins, &exchange, &error)) {
        http->handler(http->context, &exchange);
    } else {
        exchange_refuse(&exchange, (Status)error_http_status(error.kind), error.message);
    }
}

bool http_open(Http *http, struct event_base *loop, const HttpOptions *options,
               HttpHandler *handler, void *context, Error *error) {
    if (!origins_read(options->origins, &http->origins, error)) {
        return false;
    }
    http->origins.own_host = options->host;
    http->listener = (Listener){.host = options->host, .port = options->port};
    http->handler = handler;
    http->context = context;
    http->http = evhttp_new(loop);
    if (!http->http ||
        !connections_open(&http->connections, loop, http->http, options->max_body_bytes)) {
        return fail_no_memory(error);
    }
    /* Accept every method, so that a wrong one gets our error and not libevent's. */
    evhttp_set_allowed_methods(http->http, UINT16_MAX);
    evhttp_set_gencb(http->http, on_request, http);
    return listener_open(&http->listener, loop, http->http, error);
}

void http_announce(const Http *http) {
    const Listener *listener = &http->listener;
    puts(listener->url);
    fflush(stdout);
    if (listener->is_everywhere && listener->shared_url[0] && isatty(STDERR_FILENO)) {
        fprintf(stderr, "Others on your network can open %s\n", listener->shared_url);
    }
}

void http_tick(Http *http) {
    connections_sweep(&http->connections);
    evconnlistener_enable(http->listener.socket);
}

void http_stop_accepting(Http *http) {
    evconnlistener_disable(http->listener.socket);
}

void http_close(Http *http) {
    if (http->http) {
        evhttp_free(http->http);
    }
    connections_close(&http->connections);
}
