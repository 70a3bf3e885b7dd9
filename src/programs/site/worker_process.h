/* The process that builds and plays for the site. It is this same program, started as:
 * WORKER_NAME FILE JOBS PARENT_ID. As a process of its own it cannot hold up a page, and if it
 * fails, as on a full disk, the site starts it again. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

#define WORKER_NAME "underboss-worker"

/* Set the first two fields, and zero the rest. */
typedef struct {
    const char *course_path;
    unsigned jobs;
    pid_t id; /* 0 while it is not running. */
    double next_start;
} WorkerProcess;

/* Starts it if it is not running, but at most once in five seconds. */
void worker_keep_running(WorkerProcess *worker);

void worker_stop(WorkerProcess *worker);

int worker_main(int argc, char **argv);
