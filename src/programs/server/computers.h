/* The moves that computers owe. Each is searched on a worker, and then submitted like anyone's. */
#pragma once

#include "server/commits.h"
#include "server/limits.h"
#include "server/pool.h"
#include "server/shelf.h"
#include "support/chain.h"

/* Set the first five fields; the rest starts as zero. */
typedef struct {
    Pool *pool;
    Commits *commits;
    Shelf *shelf;
    MatchListener on_move;
    MatchListener on_scan; /* Told of each stored match that a scan finds. */

    Chain under_way;
    uint32_t
        backlog[MAX_BACKLOG]; /* Matches that wait for room on the workers, the oldest first. */
    size_t backlog_count;
    bool may_owe;       /* A stored match that nobody has asked about may be waiting for a move. */
    uint32_t scan_from; /* The highest id that the present search for those has yet to see. */
} Computers;

/* Starts on the move that a computer owes in this match, if any, now or when there is room. */
void computers_consider(Computers *computers, const StoredMatch *stored);

/* The same, shortly, for a match that has not been loaded. */
void computers_look_at(Computers *computers, uint32_t id);

/* Works through the backlog, and then through a few more stored matches if any may owe a move. */
void computers_catch_up(Computers *computers);
