#include "system/threads.h"

#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

enum { STACK_BYTES = 4 << 20 };

bool thread_start(pthread_t *thread, void *(*run)(void *), void *argument) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    bool started = pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
                   pthread_create(thread, &attributes, run, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

typedef struct {
    Task *task;
    void *context;
    size_t count;
    atomic_size_t next;
} Work;

static void *take_tasks(void *argument) {
    Work *work = argument;
    for (size_t index = work->next++; index < work->count; index = work->next++) {
        work->task(work->context, index);
    }
    return NULL;
}

/* The caller works too, so the tasks get done even if no thread can be started. */
static void run_on_threads(Runner *runner, Task *task, void *context, size_t count) {
    unsigned jobs = ((ThreadRunner *)runner)->jobs;
    Work work = {.task = task, .context = context, .count = count};
    pthread_t threads[MAX_JOBS];
    unsigned started = 0;
    while (started + 1 < jobs && started + 1 < count &&
           thread_start(&threads[started], take_tasks, &work)) {
        started++;
    }
    take_tasks(&work);
    while (started > 0) {
        pthread_join(threads[--started], NULL);
    }
}

ThreadRunner thread_runner(unsigned jobs) {
    return (ThreadRunner){{run_on_threads}, jobs};
}

typedef struct {
    Step *step;
    void *context;
    size_t count;
    Progress progress;
    atomic_bool failed;

    pthread_mutex_t lock; /* Guards the fields below. */
    size_t done;
    Error *failure;
} Steps;

static void take_step(void *context, size_t index) {
    Steps *steps = context;
    Error error;
    bool ok = steps->failed || steps->step(steps->context, index, &error);
    pthread_mutex_lock(&steps->lock);
    if (!ok && !atomic_exchange(&steps->failed, true)) {
        *steps->failure = error;
    }
    report_progress(steps->progress, (double)++steps->done / (double)steps->count);
    pthread_mutex_unlock(&steps->lock);
}

bool run_steps(unsigned jobs, Step *step, void *context, size_t count, Progress progress,
               Error *error) {
    Steps steps = {
        step, context, count, progress, .lock = PTHREAD_MUTEX_INITIALIZER, .failure = error};
    ThreadRunner threads = thread_runner(jobs);
    run_tasks(&threads.runner, take_step, &steps, count);
    return !steps.failed;
}

unsigned core_count(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed; /* A batch scheduler may give us only some. */
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        count = CPU_COUNT(&allowed);
    }
#endif
    return count < 1 ? 1 : count > MAX_JOBS ? MAX_JOBS : (unsigned)count;
}
