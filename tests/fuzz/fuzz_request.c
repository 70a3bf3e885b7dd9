/* The body of an API request, given to each handler that changes a match. All is rolled back. */
#include "fuzz.h"
#include "server/handlers.h"

#include <event2/buffer.h>
#include <stdlib.h>

static Services services;

static void close_server(void) {
    store_close(services.store);
}

static void open_server(void) {
    Error error;
    services.rules = standard_rules();
    services.store = store_open(fresh_scratch("matches.db"), WRITING, &error);
    require(services.store && atexit(close_server) == 0);
}

/* With `id` 0 the request names no match. Returns the id of the match that it ends with. */
static uint32_t send_body(Handler *handler, uint32_t id, Span body) {
    Visitor visitor = {0};
    struct evhttp_request *http = evhttp_request_new(NULL, NULL);
    evbuffer_add(evhttp_request_get_input_buffer(http), body.start, body.length);
    Request *request = request_new(&services, &(Exchange){.request = http, .visitor = &visitor});
    Error error;
    require(id == 0 || referee_load_web(services.store, id, NULL, &request->web, &error));
    if (handler(request, &error)) {
        require(request->reply.length > 0);
        id = request->web.stored.id;
    } else {
        require_sound(&error);
    }
    request_free(request);
    evhttp_request_free(http);
    return id;
}

void fuzz(Span input) {
    if (!services.store) {
        open_server();
    }
    store_begin(services.store, WRITING);
    uint32_t id = send_body(handle_create, 0, input);
    id = id != 0 ? id
                 : send_body(handle_create, 0,
                             span_of("{\"players\": [\"Ann\", \"Bob\"], \"deal\": 3}"));
    require(id != 0);
    send_body(handle_move, id, input);
    send_body(handle_takeback, id, input);
    Span invitation = span_of("{\"players\": [\"Ann\", {\"invite\": true}], \"deal\": 3}");
    send_body(handle_join, send_body(handle_create, 0, invitation), input);
    send_body(handle_qr, id, input);
    send_body(handle_resign, id, input);
    send_body(handle_rematch, id, input);
    store_end(services.store, false, &(Error){0});
}
