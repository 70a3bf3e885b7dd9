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

/* pthread_create with a 4 MB stack. The default is only 128 kB with musl, and 512 kB on macOS. */
bool thread_start(pthread_t *thread, void *(*run)(void *), void *argument);

ThreadRunner thread_runner(unsigned jobs);

/* Calls `step` for each index below `count`, on `jobs` threads, and reports to `progress`. After a
 * step fails no more are started, and `error` is that step's. */
typedef bool Step(void *context, size_t index, Error *error);
bool run_steps(unsigned jobs, Step *step, void *context, size_t count, Progress progress,
               Error *error);

/* The cores that this process may use, from 1 to MAX_JOBS. */
unsigned core_count(void);
