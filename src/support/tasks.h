/* How the library shares work between threads without having any: the caller lends a runner. */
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

/* Told how far a long job has come, from 0 to 1; it returns false to abandon the job. */
typedef struct {
    bool (*report)(void *context, double done); /* May be null. */
    void *context;
} Progress;

static inline bool report_progress(Progress progress, double done) {
    return !progress.report || progress.report(progress.context, done);
}

/* How a job of several stages tells a person about itself, without printing anything. */
typedef struct {
    /* A stage begins, of which `done` was done before. */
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
