/* Group commit. The changes that arrive in one pass of the event loop share a transaction, and so
 * one wait for the disk. Nobody hears of a change before that transaction has committed. */
#pragma once

#include "service/command.h"
#include "store/matches.h"
#include "support/chain.h"

#include <event2/event.h>

/* What the server passes to the service with each change. */
#define SERVER_OPTIONS ((ServiceOptions){0})

typedef enum {
    CHANGE_SAVED,
    CHANGE_REFUSED, /* Its own `apply` failed. The rest of its group is unaffected. */
    CHANGE_FAILED,  /* The whole transaction failed. */
    CHANGE_UNTRIED, /* Another process kept the lock, or the server is stopping. */
} ChangeResult;

typedef struct Change Change;
struct Change {
    void *context;
    bool (*apply)(void *context, Error *error);
    void (*finish)(void *context, ChangeResult result, const Error *error);

    double deadline;
    bool applied;
    Error error;
    Link link;
};

typedef struct {
    Store *store;
    unsigned group_size; /* The most changes in one commit. */
    Chain waiting;
    struct event *wake;
    bool stopped;
} Commits;

bool commits_open(Commits *commits, struct event_base *loop, Store *store, unsigned group_size);
void commits_close(Commits *commits);

/* The change must stay valid until its `finish` is called. */
void commits_submit(Commits *commits, Change *change);

/* Finishes every waiting change, and tries no more. */
void commits_stop(Commits *commits);
