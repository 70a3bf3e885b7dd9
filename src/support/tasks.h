/* Callbacks for long jobs. The library has no threads and prints nothing, so the caller passes in a
 * Runner to do work in parallel, and a Progress or Reporter to show how it is going. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef void Task(void *context, size_t index);

typedef struct Runner Runner;
struct Runner {
    /* Calls `task` once for each index below `count`, starting them in order, and waits for all. */
    void (*run)(Runner *runner, Task *task, void *context, size_t count);
};

/* With a null runner, the tasks run one after another. */
static inline void run_tasks(Runner *runner, Task *task, void *context, size_t count) {
    if (runner) {
        runner->run(runner, task, context, count);
        return;
    }
    for (size_t index = 0; index < count; index++) {
        task(context, index);
    }
}

/* `report` gets the fraction of the job that is done, from 0 to 1, and returns false to cancel
 * it. */
typedef struct {
    bool (*report)(void *context, double done); /* May be null. */
    void *context;
} Progress;

static inline bool report_progress(Progress progress, double done) {
    return !progress.report || progress.report(progress.context, done);
}

/* Shows the progress of a job that has several stages. */
typedef struct {
    /* Starts a stage. `done` is the fraction of it that an earlier run has already finished. */
    Progress (*begin)(void *context, const char *label, double done);
    void (*end)(void *context);
    void (*note)(void *context, const char *lines);
    void *context;
} Reporter;

static inline Progress stage_begin(const Reporter *reporter, const char *label, double done) {
    return reporter->begin(reporter->context, label, done);
}

static inline void stage_end(const Reporter *reporter) {
    reporter->end(reporter->context);
}
