#include "http/connections.h"

#include "http/limits.h"
#include "system/clock.h"
#include "system/descriptors.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <math.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* These are kept for the database and the event loop, and for telling clients that the server is
 * full. */
enum { SPARE_DESCRIPTORS = 64 };

static void forget_arrived_bytes(Connection *connection) {
    connection->all->arriving_bytes -= connection->arriving_bytes;
    connection->peer->arriving_bytes -= connection->arriving_bytes;
    connection->arriving_bytes = 0;
}

void connection_hold(Connection *connection) {
    connection->deadline = INFINITY;
    forget_arrived_bytes(connection);
}

void connection_await_request(Connection *connection, size_t answer_bytes) {
    connection->deadline =
        clock_seconds() + REQUEST_SECONDS + (double)answer_bytes / SLOWEST_BYTES_PER_SECOND;
}

void connection_close_later(Connection *connection) {
    shutdown(bufferevent_getfd(connection->socket), SHUT_RDWR);
}

Connection *connection_of(Connections *all, struct evhttp_request *http) {
    struct evhttp_connection *link = evhttp_request_get_connection(http);
    size_t descriptor =
        link ? (size_t)bufferevent_getfd(evhttp_connection_get_bufferevent(link)) : SIZE_MAX;
    return descriptor < all->descriptors ? all->by_descriptor[descriptor] : NULL;
}

/* Sends an error and closes the connection. It writes to the socket directly, because there is no
 * request to answer yet. */
static void turn_away(const Connection *connection, const char *status, const char *reason) {
    char answer[320];
    int length = snprintf(answer, sizeof answer,
                          "HTTP/1.1 %s\r\nContent-Type: application/json\r\nContent-Length: %zu\r\n"
                          "Connection: close\r\n\r\n{\"error\":\"%s\"}",
                          status, strlen("{\"error\":\"\"}") + strlen(reason), reason);
    if (evbuffer_get_length(bufferevent_get_output(connection->socket)) == 0) {
        send(bufferevent_getfd(connection->socket), answer, (size_t)length, 0);
    }
    evhttp_connection_free(connection->http);
}

/* Small requests always have room, so that large ones cannot shut them out. */
static bool has_room_for_upload(const Connection *connection) {
    const Connections *all = connection->all;
    bool may_be_proxy = connection->peer == &all->visitors.this_machine;
    return connection->arriving_bytes <= MAX_UNREAD_BYTES ||
           (all->arriving_bytes <= MAX_ARRIVING_BYTES &&
            (may_be_proxy || connection->peer->arriving_bytes <= ARRIVING_BYTES_PER_ADDRESS));
}

/* This limits the input buffer. A read watermark would too, but libevent can loop for ever on a
 * buffer that stays full. */
static void on_input(struct evbuffer *input, const struct evbuffer_cb_info *change, void *context) {
    Connection *connection = context;
    size_t max_body = connection->all->max_body_bytes;
    bool takes_uploads = max_body > MAX_UNREAD_BYTES;
    if (takes_uploads) {
        connection->arriving_bytes += change->n_added;
        connection->all->arriving_bytes += change->n_added;
        connection->peer->arriving_bytes += change->n_added;
        connection->deadline += (double)change->n_added / SLOWEST_BYTES_PER_SECOND;
    }
    size_t room = MAX_UNREAD_BYTES + (takes_uploads ? max_body : 0);
    if (change->n_added > 0 &&
        (evbuffer_get_length(input) > room || !has_room_for_upload(connection))) {
        connection_close_later(connection);
    }
}

static void on_close(struct evhttp_connection *http, void *context) {
    (void)http;
    Connection *connection = context;
    Connections *all = connection->all;
    if (connection->owner.context) {
        connection->owner.lost(connection->owner.context);
    }
    evbuffer_remove_cb(bufferevent_get_input(connection->socket), on_input, connection);
    all->by_descriptor[bufferevent_getfd(connection->socket)] = NULL;
    all->count--;
    forget_arrived_bytes(connection);
    connection->peer->connections--;
    free(connection);
}

static void register_connection(Connection *connection, int descriptor) {
    Connections *all = connection->all;
    all->by_descriptor[descriptor] = connection;
    all->highest = (size_t)descriptor > all->highest ? (size_t)descriptor : all->highest;
    all->count++;
    connection->peer->connections++;
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    evbuffer_add_cb(bufferevent_get_input(connection->socket), on_input, connection);
    evhttp_connection_set_closecb(connection->http, on_close, connection);
    connection_await_request(connection, 0);
}

static Visitor *peer_of(const Connection *connection) {
#if LIBEVENT_VERSION_NUMBER >= 0x02020000
    const char *address = NULL;
#else
    char *address = NULL;
#endif
    uint16_t port = 0;
    evhttp_connection_get_peer(connection->http, &address, &port);
    Visitors *visitors = &connection->all->visitors;
    Visitor *peer = visitor_at(visitors, address);
    /* A link-local address names an interface, and does not parse. */
    return peer ? peer : &visitors->rows[0];
}

static bool admit(Connection *connection) {
    const Connections *all = connection->all;
    int descriptor = bufferevent_getfd(connection->socket);
    connection->peer = peer_of(connection);
    if (all->count >= all->limit || (size_t)descriptor >= all->descriptors) {
        turn_away(connection, "503 Service Unavailable", "the server has too many connections");
        return false;
    }
    if (connection->peer != &all->visitors.this_machine &&
        connection->peer->connections >= CONNECTIONS_PER_ADDRESS) {
        turn_away(connection, "429 Too Many Requests", "your address has too many connections");
        return false;
    }
    register_connection(connection, descriptor);
    return true;
}

/* libevent 2.1 has no callback for a new connection. But it asks us for the socket's buffers, and
 * then makes the connection the argument of their callbacks. This function runs after that and
 * before any input is read, and takes the connection from there. */
static void register_arrivals(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
    Connections *all = context;
    while (chain_first(&all->arrivals)) {
        Connection *connection = chain_take_first(&all->arrivals);
        struct bufferevent *socket = connection->socket;
        void *http = NULL;
        bufferevent_getcb(socket, NULL, NULL, NULL, &http);
        connection->http = http;
        if (!http || !admit(connection)) {
            free(connection);
        }
        bufferevent_decref(socket);
    }
}

/* From libevent 2.2 on, the buffers must close the socket themselves. */
static struct bufferevent *on_arrival(struct event_base *loop, void *context) {
    Connections *all = context;
    struct bufferevent *socket = bufferevent_socket_new(loop, -1, BEV_OPT_CLOSE_ON_FREE);
    Connection *connection = socket ? malloc(sizeof *connection) : NULL;
    if (connection) {
        *connection = (Connection){.all = all, .socket = socket};
        chain_append(&all->arrivals, &connection->arrival, connection);
        bufferevent_incref(socket);
        event_active(all->register_event, 0, 0);
    }
    return socket;
}

void connections_sweep(Connections *all) {
    double now = clock_seconds();
    for (size_t descriptor = 0; descriptor <= all->highest; descriptor++) {
        Connection *connection = all->by_descriptor[descriptor];
        if (connection && connection->owner.context) {
            connection->owner.tick(connection->owner.context, now);
        } else if (connection && now > connection->deadline) {
            turn_away(connection, "408 Request Timeout", "no whole request came in time");
        }
    }
}

bool connections_open(Connections *all, struct event_base *loop, struct evhttp *http,
                      size_t max_body_bytes) {
    visitors_open(&all->visitors);
    all->max_body_bytes = max_body_bytes;
    all->descriptors = raise_descriptor_limit(MAX_CONNECTIONS + SPARE_DESCRIPTORS);
    size_t spare =
        all->descriptors / 2 < SPARE_DESCRIPTORS ? all->descriptors / 2 : SPARE_DESCRIPTORS;
    all->limit = (unsigned)(all->descriptors - spare);
    all->by_descriptor = calloc(all->descriptors, sizeof(Connection *));
    all->register_event = event_new(loop, -1, 0, register_arrivals, all);
    evhttp_set_bevcb(http, on_arrival, all);
    evhttp_set_max_headers_size(http, MAX_HEADER_BYTES);
    evhttp_set_max_body_size(http, (ev_ssize_t)max_body_bytes);
    return all->by_descriptor && all->register_event;
}

void connections_close(Connections *all) {
    if (all->register_event) {
        event_free(all->register_event);
    }
    free(all->by_descriptor);
}
