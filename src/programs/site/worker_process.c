#include "site/worker_process.h"

#include "course/worker.h"
#include "system/clock.h"
#include "system/interrupt.h"
#include "system/log.h"
#include "system/own_path.h"
#include "system/threads.h"

#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

extern char **environ; /* NOLINT(readability-redundant-declaration): macOS does not declare it. */

enum { SECONDS_BETWEEN_STARTS = 5 };
enum { PATH_ARGUMENT = 1, JOBS_ARGUMENT, PARENT_ARGUMENT, ARGUMENTS };

static void start(WorkerProcess *worker) {
    char jobs[16], parent[24];
    snprintf(jobs, sizeof jobs, "%u", worker->jobs);
    snprintf(parent, sizeof parent, "%ld", (long)getpid());
    char *arguments[] = {WORKER_NAME, (char *)worker->course_path, jobs, parent, NULL};
    int code = posix_spawnp(&worker->id, own_path(), NULL, NULL, arguments, environ);
    worker->next_start = clock_seconds() + SECONDS_BETWEEN_STARTS;
    if (code != 0) {
        Error error;
        error_set(&error, ERROR_SYSTEM, "cannot start the worker: %s", strerror(code));
        log_error(&error);
        worker->id = 0;
    }
}

void worker_keep_running(WorkerProcess *worker) {
    if (worker->id != 0 && waitpid(worker->id, NULL, WNOHANG) != 0) {
        worker->id = 0;
    }
    if (worker->id == 0 && clock_seconds() >= worker->next_start) {
        start(worker);
    }
}

void worker_stop(WorkerProcess *worker) {
    if (worker->id != 0) {
        kill(worker->id, SIGTERM);
        waitpid(worker->id, NULL, 0);
    }
    worker->id = 0;
}

static void log_note(void *context, const char *lines) {
    (void)context;
    fputs(lines, stderr);
}

/* False if the site has ended already. */
static bool end_with_parent(const char *parent) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    return getppid() == strtol(parent, NULL, 10);
}

int worker_main(int argc, char **argv) {
    uint64_t jobs = 0;
    if (argc != ARGUMENTS || !span_to_number(span_of(argv[JOBS_ARGUMENT]), MAX_JOBS, &jobs) ||
        !end_with_parent(argv[PARENT_ARGUMENT])) {
        return EXIT_FAILURE;
    }
    WorkerOptions options = {(unsigned)jobs, true, {.note = log_note}};
    Course course = {0};
    Error error;
    bool ok = interrupt_catch(&error) &&
              course_open(&course, argv[PATH_ARGUMENT], WRITING, &error) &&
              course_work(&course, &options, &error);
    course_close(&course);
    if (!ok && !interrupted()) {
        error_prefix(&error, "games have stopped, and will be tried again");
        log_error(&error);
    }
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
