#include "submissions/build_command.h"

#include "submissions/limits.h"
#include "submissions/unpack.h"
#include "system/clock.h"

#include <string.h>

/* Runs the build command, $1. The start of its log goes to standard error, since the first error
 * usually causes the others.
 *
 * The result comes out as a tar archive. So a build needs no folder of ours to write to, and what
 * it made passes the same checks as what was handed in. Our folders hold no symbolic links, so
 * tar's -h stores a copy of what each link leads to, once the broken ones are removed. */
static const char script[] =
    "log=$(sh -c \"$1\" 2>&1 </dev/null); status=$?; "
    "printf %s \"$log\" | grep -v '^Picked up JAVA_TOOL' | head -c 2000 >&2; "
    "[ $status = 0 ] || exit $status; find -L . -type l -exec rm {} +; exec tar -chf - .";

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

static bool judge_build(const Process *process, PipeResult result, const Text *log, Error *error) {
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

bool run_build(const Sandbox *sandbox, const char *command, const char *source, const char *built,
               Text *log, Error *error) {
    Launch launch = {.megabytes = sandbox->is_on ? BUILD_MEGABYTES : 0};
    Process process;
    if (!sandbox_launch(sandbox, source, &launch, error) ||
        !WORDS_ADD(&launch.words, error, "sh", "-c", script, "build", command) ||
        !process_start(&process, &launch, error)) {
        return false;
    }
    /* With room for the archive's own headers. */
    size_t limit = ((size_t)MAX_SUBMISSION_MEBIBYTES << 20) + 2048 * MAX_SUBMISSION_FILES;
    Text archive = {0};
    PipeResult result =
        process_read_all(&process, limit, &archive, clock_seconds() + BUILD_SECONDS);
    process_stop(&process, result == PIPE_CLOSED ? BUILD_SECONDS : 0);
    add_safe_lines(log, "", process_take_errors(&process));
    bool ok = succeeded(archive.status, error) && judge_build(&process, result, log, error) &&
              unpack_bytes(&(Unpacker){.folder = built, .keeps_litter = true},
                           (Span){text_string(&archive), archive.length}, error);
    text_free(&archive);
    return ok;
}
