/* Threads for searches, so that the event loop never waits for one. */
#pragma once

#include "computer/computer.h"
#include "support/chain.h"
#include "support/tasks.h"

#include <event2/event.h>
#include <stdatomic.h>

enum { MAX_WORKERS = 8, MAX_QUEUED_JOBS = 64 /* Of each kind. */ };

/* The most urgent first. Each has a bounded queue of its own. */
typedef enum { JOB_MOVE, JOB_HINT, JOB_QUICK_REVIEW, JOB_REVIEW, JOB_KINDS } JobKind;

typedef struct Pool Pool;
typedef struct Job Job;
struct Job {
    JobKind kind;
    void *context;
    /* Runs on a worker thread, and may touch only the context. `progress` says when to give up. */
    void (*work)(void *context, Computer *computer, Progress progress);
    /* Runs afterwards, on the event loop. If the pool has `stopped`, the work may not have been
     * done. */
    void (*finish)(void *context, bool stopped);
    const Pool *pool;
    atomic_bool is_cancelled;
    Link link;
};

/* Null on failure. */
Pool *pool_open(struct event_base *loop, Error *error);

/* The job must stay valid until its `finish` is called. False if its queue is full or the pool has
 * stopped. */
bool pool_submit(Pool *pool, Job *job);

/* Takes the job out of its queue, or tells its work to give up. Its `finish` is still called
 * later. */
void pool_cancel(Pool *pool, Job *job);

/* Ends the threads, and finishes every job. */
void pool_stop(Pool *pool);
void pool_close(Pool *pool);
