#include "submissions/tar_output.h"

#include "submissions/limits.h"
#include "system/clock.h"

#include <string.h>

/* The first line that speaks of an error, or else the first of all. */
static Span telling_line(const Text *log) {
    Span rest = span_of(text_string(log));
    const char *error = strstr(rest.start, "error");
    Span line = span_next_line(&rest);
    while (error && line.start + line.length < error) {
        line = span_next_line(&rest);
    }
    return span_trim(line);
}

static bool judge_run(const Process *process, PipeResult result, const Text *log, Error *error) {
    Span line = telling_line(log);
    if (result == PIPE_INTERRUPTED) {
        return fail(error, ERROR_SYSTEM, "interrupted");
    }
    if (result == PIPE_LATE) {
        return refuse(error, "it took more than %d seconds", BUILD_SECONDS);
    }
    if (result == PIPE_OK) {
        return refuse(error, "it made more than %d MiB", MAX_SUBMISSION_MEBIBYTES);
    }
    return process->outcome == ENDED_WELL ||
           (line.length > 0 ? refuse(error, "%.*s", (int)line.length, line.start)
                            : refuse(error, "its command %s", process->ending));
}

bool run_for_tar(const Launch *launch, Text *tar, Text *log, Error *error) {
    /* With room for the archive's own headers. */
    size_t limit = ((size_t)MAX_SUBMISSION_MEBIBYTES << 20) + 2048 * MAX_SUBMISSION_FILES;
    Process process;
    if (!process_start(&process, launch, error)) {
        return false;
    }
    PipeResult result = process_read_all(&process, limit, tar, clock_seconds() + BUILD_SECONDS);
    process_stop(&process, result == PIPE_CLOSED ? BUILD_SECONDS : 0);
    add_safe_lines(log, "", process_take_errors(&process));
    return succeeded(tar->status, error) && judge_run(&process, result, log, error);
}
