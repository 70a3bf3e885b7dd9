/* Limits on how many connections there are and how slow they may be. libevent has none. */
#pragma once

#include "http/visitors.h"
#include "support/chain.h"

#include <event2/http.h>

/* The callbacks of something that holds a connection open, such as an event stream. */
typedef struct {
    void (*tick)(void *context, double now);
    void (*lost)(void *context); /* Called when the connection is closing. */
    void *context;               /* Null if the connection has no owner. */
} ConnectionOwner;

typedef struct Connections Connections;
typedef struct Connection Connection;
struct Connection {
    Connections *all;
    struct bufferevent *socket;
    struct evhttp_connection *http;
    Visitor *peer;
    double deadline; /* When the client's next request is due. It is infinite while we answer. */
    size_t arriving_bytes; /* Of the request that has not been handled yet. */
    ConnectionOwner owner;
    Link arrival;
};

struct Connections {
    Visitors visitors;
    Connection **by_descriptor;
    size_t descriptors; /* The length of `by_descriptor`. */
    size_t highest;     /* No descriptor above this has been used. */
    unsigned count;
    unsigned limit;
    size_t max_body_bytes;
    size_t arriving_bytes;
    Chain arrivals;
    struct event *register_event;
};

bool connections_open(Connections *all, struct event_base *loop, struct evhttp *http,
                      size_t max_body_bytes);
void connections_close(Connections *all);

/* Closes the connections that are past their deadline, and calls each owner's `tick`. */
void connections_sweep(Connections *all);

/* Null if the client has gone. */
Connection *connection_of(Connections *all, struct evhttp_request *http);

/* The first removes the connection's deadline, and the second sets a new one, which
 * leaves time to read an answer of that size. */
void connection_hold(Connection *connection);
void connection_await_request(Connection *connection, size_t answer_bytes);

/* Makes libevent close the connection on a later pass of the loop, so this is safe to call from any
 * callback. */
void connection_close_later(Connection *connection);
