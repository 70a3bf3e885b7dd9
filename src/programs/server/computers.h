/* The computer's moves. Each is searched on a worker thread, and then committed like a person's. */
#pragma once

#include "background/pool.h"
#include "server/commits.h"
#include "server/limits.h"
#include "server/match_cache.h"
#include "support/chain.h"

/* The caller sets the first five fields, and zeroes the rest. */
typedef struct {
    Pool *pool;
    Commits *commits;
    MatchCache *cache;
    MatchListener on_move;
    MatchListener on_scan; /* Called for each stored match that a scan finds. */

    Chain under_way;
    uint32_t backlog[MAX_BACKLOG]; /* Matches waiting for a worker, the oldest first. */
    size_t backlog_count;
    /* The database may have matches that wait for a move and are not in the backlog. */
    bool needs_scan;
    uint32_t scan_from; /* The highest id that the present scan has yet to see, or 0. */
} Computers;

/* If the computer is to move in this match, starts its search, now or when a worker has room. */
void computers_start_if_due(Computers *computers, const StoredMatch *stored);

/* Adds a match to the backlog, so that it is soon loaded and checked in the same way. */
void computers_check_later(Computers *computers, uint32_t id);

/* Works through the backlog. If that is empty and a scan is needed, it scans a few stored
 * matches. */
void computers_catch_up(Computers *computers);
