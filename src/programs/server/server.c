#include "server/server.h"

#include "server/log.h"
#include "server/routes.h"
#include "support/list.h"

#include <signal.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    struct event_base *loop;
    struct event *tick;
    struct event *signals[2];
    Http http;
    ServerState state;
    int64_t store_version;
    bool has_lost_store;
} Server;

static const struct timeval tick_interval = {.tv_usec = 200000};
static const struct timeval longest_shutdown = {.tv_sec = 1};

ServerOptions server_defaults(const Rules *rules) {
    return (ServerOptions){
        .http = {.host = "127.0.0.1", .port = 8080}, .rules = rules, .group_size = 256};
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

static void on_tick(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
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

static void on_signal(evutil_socket_t number, short what, void *loop) {
    (void)number, (void)what;
    event_base_loopbreak(loop);
}

static bool watch_clock_and_signals(Server *server) {
    signal(SIGPIPE, SIG_IGN);
    server->tick = event_new(server->loop, -1, EV_PERSIST, on_tick, server);
    server->signals[0] = evsignal_new(server->loop, SIGINT, on_signal, server->loop);
    server->signals[1] = evsignal_new(server->loop, SIGTERM, on_signal, server->loop);
    return server->tick && server->signals[0] && server->signals[1] &&
           event_add(server->tick, &tick_interval) == 0 &&
           event_add(server->signals[0], NULL) == 0 && event_add(server->signals[1], NULL) == 0;
}

/* Batching each pass's changes to the watched sockets saves several system calls a request. */
static struct event_base *new_loop(void) {
    struct event_config *config = event_config_new();
    if (!config) {
        return NULL;
    }
    event_config_set_flag(config, EVENT_BASE_FLAG_EPOLL_USE_CHANGELIST);
    struct event_base *loop = event_base_new_with_config(config);
    event_config_free(config);
    return loop;
}

static bool start_parts(Server *server, const ServerOptions *options, Error *error) {
    if (sodium_init() < 0) {
        return fail(error, ERROR_SYSTEM, "cannot get random numbers from the system");
    }
    server->loop = new_loop();
    if (!server->loop || !watch_clock_and_signals(server)) {
        return fail(error, ERROR_SYSTEM, "cannot start the server: out of memory or descriptors");
    }
    return state_open(&server->state, server->loop, options->group_size, error) &&
           http_open(&server->http, server->loop, &options->http, route_request, &server->state,
                     error);
}

static void answer_the_waiting(Server *server) {
    event_del(server->tick);
    http_stop_accepting(&server->http);
    pool_stop(server->state.pool);
    commits_stop(&server->state.commits);
    /* This sends the answers, and returns once it is idle. The stopped parts refuse new work. */
    event_base_loopexit(server->loop, &longest_shutdown);
    event_base_loop(server->loop, EVLOOP_NONBLOCK);
}

static void close_parts(Server *server) {
    http_close(&server->http);
    state_close(&server->state);
    struct event *events[] = {server->tick, server->signals[0], server->signals[1]};
    for (size_t i = 0; i < COUNT_OF(events); i++) {
        if (events[i]) {
            event_free(events[i]);
        }
    }
    if (server->loop) {
        event_base_free(server->loop);
    }
}

static void tell_addresses(Server *server, const char *origins) {
    const Listener *listener = &server->http.listener;
    server->state.shared_url =
        origins ? span_trim((Span){origins, strcspn(origins, ",")}) : span_of(listener->shared_url);
    puts(listener->url);
    fflush(stdout);
    if (listener->is_everywhere && listener->shared_url[0] && isatty(STDERR_FILENO)) {
        fprintf(stderr, "Others on your network can open %s\n", listener->shared_url);
    }
}

static bool serve(Server *server, const ServerOptions *options, Error *error) {
    tell_addresses(server, options->http.origins);
    bool ok = event_base_dispatch(server->loop) == 0;
    answer_the_waiting(server);
    checkpoint_database(server);
    return ok || fail(error, ERROR_SYSTEM, "the event loop failed");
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
