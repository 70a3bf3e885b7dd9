/* Bounds on the number of connections and on their pace, of which libevent has none. */
#pragma once

#include "http/visitors.h"
#include "support/chain.h"

#include <event2/http.h>

/* What keeps a connection for itself, such as a stream. */
typedef struct {
    void (*tick)(void *context, double now);
    void (*lost)(void *context); /* The connection is closing. */
    void *context;               /* Null if nothing does. */
} Keeper;

typedef struct Connections Connections;
typedef struct Connection Connection;
struct Connection {
    Connections *all;
    struct bufferevent *socket;
    struct evhttp_connection *http;
    Visitor *peer;
    double deadline; /* For the client's next request; infinite while it is our turn. */
    Keeper keeper;
    Link arrival;
};

struct Connections {
    Visitors visitors;
    Connection **by_descriptor;
    size_t descriptors; /* The length of that table. */
    size_t highest;     /* No descriptor above this has been used. */
    unsigned count;
    unsigned limit;
    Chain arrivals;
    struct event *greet;
};

bool connections_open(Connections *all, struct event_base *loop, struct evhttp *http);
void connections_close(Connections *all);

/* Closes those that are past their deadline, and tells each keeper the time. */
void connections_sweep(Connections *all);

/* Null if the client has gone. */
Connection *connection_of(Connections *all, struct evhttp_request *http);

/* Stops the client's clock, and starts it afresh. */
void connection_hold(Connection *connection);
void connection_await_request(Connection *connection);

/* Has libevent close it on a later pass, so it is safe to call from anywhere. */
void connection_cut(Connection *connection);
