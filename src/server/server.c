#include "server/listener.h"
#include "server/routes.h"
#include "server/state.h"
#include "support/list.h"

#include <event2/event.h>
#include <event2/listener.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

static const struct timeval tick_interval = {.tv_usec = 200000};
static const struct timeval longest_farewell = {.tv_sec = 1};

ServerOptions server_defaults(const Rules *rules) {
    return (ServerOptions){.host = "127.0.0.1", .port = 8080, .rules = rules, .group_size = 256};
}

void log_error(const Error *error) {
    fprintf(stderr, "underboss: %s\n", error->message);
}

static void notice_other_processes(Server *server) {
    int64_t version = database_version(store_database(server->store));
    if (version != server->store_version) {
        server->store_version = version;
        streams_recheck(server);
        server->computers.may_owe = true;
    }
}

/* False once nothing more can be saved, which is logged the first time. */
static bool tend_database(Server *server) {
    Error error;
    if (!server->has_lost_store && !database_tend(store_database(server->store), &error)) {
        server->has_lost_store = true;
        log_error(&error);
    }
    return !server->has_lost_store;
}

static void on_tick(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
    Server *server = context;
    notice_other_processes(server);
    if (tend_database(server)) {
        computers_catch_up(server);
    }
    connections_sweep(server);
    evconnlistener_enable(server->listener);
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

/* Gathering a pass's changes to what it watches saves several system calls a request. */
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

static bool start_parts(Server *server, Error *error) {
    if (sodium_init() < 0) {
        return fail(error, ERROR_SYSTEM, "cannot get random numbers from the system");
    }
    visitors_open(&server->visitors);
    server->loop = new_loop();
    server->http = server->loop ? evhttp_new(server->loop) : NULL;
    if (!server->http || !commits_open(server) || !streams_open(server) ||
        !connections_open(server) || !watch_clock_and_signals(server)) {
        return fail(error, ERROR_SYSTEM, "cannot start the server: out of memory or descriptors");
    }
    routes_open(server);
    server->computers.may_owe = true;
    server->pool = pool_open(server->loop, error);
    return server->pool != NULL;
}

static void answer_the_waiting(Server *server) {
    event_del(server->tick);
    evconnlistener_disable(server->listener);
    pool_stop(server->pool);
    commits_stop(server);
    /* This sends the answers, and returns once it is idle. The stopped parts refuse new work. */
    event_base_loopexit(server->loop, &longest_farewell);
    event_base_loop(server->loop, EVLOOP_NONBLOCK);
}

static void close_parts(Server *server) {
    if (server->http) {
        evhttp_free(server->http);
    }
    pool_close(server->pool);
    connections_close(server);
    struct event *events[] = {server->tick, server->signals[0], server->signals[1],
                              server->commits.wake, server->streams.recheck};
    for (size_t i = 0; i < COUNT_OF(events); i++) {
        if (events[i]) {
            event_free(events[i]);
        }
    }
    if (server->loop) {
        event_base_free(server->loop);
    }
}

static bool serve(Server *server, Error *error) {
    puts(server->url);
    fflush(stdout);
    bool ok = event_base_dispatch(server->loop) == 0;
    answer_the_waiting(server);
    tend_database(server);
    return ok || fail(error, ERROR_SYSTEM, "the event loop failed");
}

bool server_run(Store *store, const ServerOptions *options, Error *error) {
    Server *server = calloc(1, sizeof *server);
    if (!server) {
        return fail_no_memory(error);
    }
    server->options = *options;
    server->store = store;
    bool ok = origins_read(options->origins, &server->origins, error) &&
              start_parts(server, error) && listener_open(server, error) && serve(server, error);
    close_parts(server);
    free(server);
    return ok;
}
