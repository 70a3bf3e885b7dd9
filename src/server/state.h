/* What the parts of the server share. Only the event loop's thread touches it. */
#pragma once

#include "server/commits.h"
#include "server/computers.h"
#include "server/connections.h"
#include "server/guards.h"
#include "server/pool.h"
#include "server/server.h"
#include "server/streams.h"
#include "server/visitors.h"

struct Server {
    ServerOptions options;
    Store *store;
    int64_t store_version;
    bool has_lost_store;
    char url[320];

    struct event_base *loop;
    struct evhttp *http;
    struct evconnlistener *listener; /* Owned by `http`. */
    struct event *tick;
    struct event *signals[2];

    Origins origins;
    Visitors visitors;
    Connections connections;
    Streams streams;
    Commits commits;
    Computers computers;
    Pool *pool;
};

/* For whoever runs the server. No error quotes a token. */
void log_error(const Error *error);
