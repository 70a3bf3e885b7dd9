/* Bounds on the number of connections and on their pace, of which libevent has none. */
#pragma once

#include "server/server.h"
#include "server/visitors.h"

#include <event2/http.h>
#include <sys/queue.h>

typedef struct Connection Connection;
struct Connection {
    Server *server;
    struct bufferevent *socket;
    struct evhttp_connection *http;
    Visitor *peer;
    double deadline;       /* For the client's next request; infinite while it is our turn. */
    struct Stream *stream; /* Or null. */
    STAILQ_ENTRY(Connection) arrival;
};

typedef struct {
    Connection **by_descriptor;
    size_t descriptors; /* The length of that table. */
    size_t highest;     /* No descriptor above this has been used. */
    unsigned count;
    unsigned limit;
    STAILQ_HEAD(, Connection) arrivals;
    struct event *greet;
} Connections;

bool connections_open(Server *server);
void connections_close(Server *server);

/* Closes those that are past their deadline, and keeps streams alive. */
void connections_sweep(Server *server);

/* Null if the client has gone. */
Connection *connection_of(Server *server, struct evhttp_request *http);

/* Stops the client's clock, and starts it afresh. */
void connection_hold(Connection *connection);
void connection_await_request(Connection *connection);

/* Has libevent close it on a later pass, so it is safe to call from anywhere. */
void connection_cut(Connection *connection);
