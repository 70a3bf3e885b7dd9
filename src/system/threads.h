/* A Runner that spreads tasks over threads. */
#pragma once

#include "support/tasks.h"

enum { MAX_JOBS = 256 };

typedef struct {
    Runner runner; /* First, so that a pointer to it is a pointer to the whole. */
    unsigned jobs;
} ThreadRunner;

ThreadRunner thread_runner(unsigned jobs);

/* The cores that this process may use, from 1 to MAX_JOBS. */
unsigned core_count(void);
