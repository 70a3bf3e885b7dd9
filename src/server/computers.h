/* The moves that computers owe. Each is searched on a worker, and then submitted like anyone's. */
#pragma once

#include "server/server.h"

#include <sys/queue.h>

typedef struct {
    LIST_HEAD(, OwedMove) under_way;
    bool may_owe;       /* Some stored match may be waiting for a move that is not under way. */
    uint32_t scan_from; /* The highest id that the present search for those has yet to see. */
} Computers;

/* Starts on the move that a computer owes in this match, if any. If there is no room for it now,
 * gives false and leaves it to computers_catch_up. */
bool computers_consider(Server *server, const Match *match);

/* Looks through a few more of the stored matches, if any may owe a move. */
void computers_catch_up(Server *server);
