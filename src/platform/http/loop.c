#include "http/loop.h"

#include "support/list.h"

#include <signal.h>
#include <sodium.h>

enum { TICK, INTERRUPT, TERMINATE };

static const struct timeval tick_interval = {.tv_usec = 200000};
static const struct timeval longest_drain = {.tv_sec = 1};

static void on_tick(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
    const Loop *loop = context;
    loop->tick(loop->context);
}

static void on_signal(evutil_socket_t number, short what, void *base) {
    (void)number, (void)what;
    event_base_loopbreak(base);
}

static bool watch_clock_and_signals(Loop *loop) {
    struct event **events = loop->events;
    signal(SIGPIPE, SIG_IGN);
    events[TICK] = event_new(loop->base, -1, EV_PERSIST, on_tick, loop);
    events[INTERRUPT] = evsignal_new(loop->base, SIGINT, on_signal, loop->base);
    events[TERMINATE] = evsignal_new(loop->base, SIGTERM, on_signal, loop->base);
    return events[TICK] && events[INTERRUPT] && events[TERMINATE] &&
           event_add(events[TICK], &tick_interval) == 0 &&
           event_add(events[INTERRUPT], NULL) == 0 && event_add(events[TERMINATE], NULL) == 0;
}

/* Batching each pass's changes to the watched sockets saves several system calls a request. */
static struct event_base *new_base(void) {
    struct event_config *config = event_config_new();
    if (!config) {
        return NULL;
    }
    event_config_set_flag(config, EVENT_BASE_FLAG_EPOLL_USE_CHANGELIST);
    struct event_base *base = event_base_new_with_config(config);
    event_config_free(config);
    return base;
}

bool loop_open(Loop *loop, void (*tick)(void *context), void *context, Error *error) {
    if (sodium_init() < 0) {
        return fail(error, ERROR_SYSTEM, "cannot get random numbers from the system");
    }
    *loop = (Loop){.base = new_base(), .tick = tick, .context = context};
    return (loop->base && watch_clock_and_signals(loop)) ||
           fail(error, ERROR_SYSTEM, "cannot start the server: out of memory or descriptors");
}

bool loop_run(Loop *loop, Error *error) {
    bool ok = event_base_dispatch(loop->base) == 0;
    event_del(loop->events[TICK]);
    return ok || fail(error, ERROR_SYSTEM, "the event loop failed");
}

void loop_drain(Loop *loop) {
    event_base_loopexit(loop->base, &longest_drain);
    event_base_loop(loop->base, EVLOOP_NONBLOCK);
}

void loop_close(Loop *loop) {
    for (size_t i = 0; i < COUNT_OF(loop->events); i++) {
        if (loop->events[i]) {
            event_free(loop->events[i]);
        }
    }
    if (loop->base) {
        event_base_free(loop->base);
    }
}
