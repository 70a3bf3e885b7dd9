/* The moves that computers owe. Each is searched on a worker, and then submitted like anyone's. */
#pragma once

#include "server/limits.h"
#include "server/server.h"

#include <sys/queue.h>

typedef struct {
    LIST_HEAD(, OwedMove) under_way;
    uint32_t
        backlog[MAX_BACKLOG]; /* Matches that wait for room on the workers, the oldest first. */
    size_t backlog_count;
    bool may_owe;       /* A stored match that nobody has asked about may be waiting for a move. */
    uint32_t scan_from; /* The highest id that the present search for those has yet to see. */
} Computers;

/* Starts on the move that a computer owes in this match, if any, now or when there is room. */
void computers_consider(Server *server, const Match *match);

/* The same, shortly, for a match that has not been loaded. */
void computers_look_at(Server *server, uint32_t id);

/* Works through the backlog, and then through a few more stored matches if any may owe a move. */
void computers_catch_up(Server *server);
