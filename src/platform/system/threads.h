/* A Runner that spreads tasks over threads. */
#pragma once

#include "support/error.h"
#include "support/tasks.h"

#include <pthread.h>

enum { MAX_JOBS = 256 };

typedef struct {
    Runner runner; /* First, so that a pointer to it is a pointer to the whole. */
    unsigned jobs;
} ThreadRunner;

/* pthread_create with a stack of our own size: musl's default is 128 kB, and that of macOS 512. */
bool thread_start(pthread_t *thread, void *(*run)(void *), void *argument);

ThreadRunner thread_runner(unsigned jobs);

/* Calls `step` for each index below `count`, on so many threads, and tells `progress`. Once one has
 * failed no more are begun, and `error` is the first's. */
typedef bool Step(void *context, size_t index, Error *error);
bool run_steps(unsigned jobs, Step *step, void *context, size_t count, Progress progress,
               Error *error);

/* The cores that this process may use, from 1 to MAX_JOBS. */
unsigned core_count(void);
