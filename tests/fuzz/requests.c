#include "requests.h"

#include "fuzz.h"

#include <event2/buffer.h>
#include <stdlib.h>

static ServerState state;

static void close_store(void) {
    store_close(state.store);
}

Store *requests_begin(void) {
    if (!state.store) {
        state.rules = standard_rules();
        state.store = store_open(fresh_scratch("matches.db"), WRITING, &(Error){0});
        require(state.store && atexit(close_store) == 0);
    }
    store_begin(state.store, WRITING);
    return state.store;
}

void requests_roll_back(void) {
    store_end(state.store, false, &(Error){0});
}

uint32_t send_body(Handler *handler, uint32_t id, SeatId seat, Span body) {
    Visitor visitor = {0};
    struct evhttp_request *http = evhttp_request_new(NULL, NULL);
    evbuffer_add(evhttp_request_get_input_buffer(http), body.start, body.length);
    Request *request = request_new(&state, &(Exchange){.request = http, .visitor = &visitor});
    Error error;
    request->seat = seat;
    require(id == 0 || referee_load_web(state.store, id, NULL, &request->web, &error));
    if (handler(request, &error)) {
        require(request->reply.length > 0);
        id = request->web.stored.id;
    } else {
        require_sound(&error);
        id = 0;
    }
    request_free(request);
    evhttp_request_free(http);
    return id;
}
