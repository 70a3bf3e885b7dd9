#include "server/server.h"

#include "http/loop.h"
#include "server/routes.h"
#include "system/log.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Loop loop;
    Http http;
    ServerState state;
    int64_t store_version;
    bool has_lost_store;
} Server;

ServerOptions server_defaults(const Rules *rules) {
    return (ServerOptions){.http = http_defaults(), .rules = rules, .group_size = 256};
}

static void notice_other_processes(Server *server) {
    int64_t version = database_version(store_database(server->state.store));
    if (version != server->store_version) {
        server->store_version = version;
        feeds_reread(&server->state.feeds);
        server->state.computers.needs_scan = true;
    }
}

/* False once nothing more can be saved, which is logged the first time. */
static bool checkpoint_database(Server *server) {
    Error error;
    if (!server->has_lost_store &&
        !database_checkpoint_if_due(store_database(server->state.store), &error)) {
        server->has_lost_store = true;
        log_error(&error);
    }
    return !server->has_lost_store;
}

static void on_tick(void *context) {
    Server *server = context;
    notice_other_processes(server);
    if (checkpoint_database(server)) {
        computers_catch_up(&server->state.computers);
        if (clocks_tick(&server->state.clocks)) {
            feeds_reread(&server->state.feeds);
        }
    }
    feeds_tick(&server->state.feeds);
    reviews_tick(&server->state.reviews);
    http_tick(&server->http);
}

static bool start_parts(Server *server, const ServerOptions *options, Error *error) {
    return loop_open(&server->loop, on_tick, server, error) &&
           state_open(&server->state, server->loop.base, options->group_size, error) &&
           http_open(&server->http, server->loop.base, &options->http, route_request,
                     &server->state, error);
}

static void answer_the_waiting(Server *server) {
    http_stop_accepting(&server->http);
    pool_stop(server->state.pool);
    commits_stop(&server->state.commits);
    loop_drain(&server->loop); /* The stopped parts refuse new work. */
}

static void close_parts(Server *server) {
    http_close(&server->http);
    state_close(&server->state);
    loop_close(&server->loop);
}

static bool serve(Server *server, const ServerOptions *options, Error *error) {
    const char *origins = options->http.origins;
    server->state.shared_url = origins ? span_trim((Span){origins, strcspn(origins, ",")})
                                       : span_of(server->http.listener.shared_url);
    http_announce(&server->http);
    bool ok = loop_run(&server->loop, error);
    answer_the_waiting(server);
    checkpoint_database(server);
    return ok;
}

bool server_run(Store *store, const ServerOptions *options, Error *error) {
    Server *server = calloc(1, sizeof *server);
    if (!server) {
        return fail_no_memory(error);
    }
    server->state.rules = options->rules;
    server->state.store = store;
    bool ok = start_parts(server, options, error) && serve(server, options, error);
    close_parts(server);
    free(server);
    return ok;
}
