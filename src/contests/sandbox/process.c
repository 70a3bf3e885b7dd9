#include "sandbox/process.h"

#include "sandbox/guard.h"
#include "sandbox/process_tree.h"
#include "system/clock.h"
#include "system/descriptors.h"
#include "system/interrupt.h"
#include "system/own_path.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CHANNELS = LIFELINE_DESCRIPTOR + 1, OURS = 0, THEIRS = 1 };

#ifndef POSIX_SPAWN_CLOEXEC_DEFAULT /* This flag exists only on macOS. */
#define POSIX_SPAWN_CLOEXEC_DEFAULT 0
#endif

extern char **environ; /* NOLINT(readability-redundant-declaration): macOS does not declare it. */

static void prepare_signals(void) {
    signal(SIGPIPE, SIG_IGN); /* Writing to a bot that has exited must fail, and not kill us. */
    signal(SIGCHLD, SIG_DFL);
}

static void close_channel(int *descriptor) {
    if (*descriptor >= 0) {
        close(*descriptor);
    }
    *descriptor = -1;
}

static bool open_channels(int ends[CHANNELS][2]) {
    int input[2] = {-1, -1};
    bool ok = open_pipe(input) && open_pipe(ends[STDOUT_FILENO]) &&
              open_pipe(ends[STDERR_FILENO]) && open_socket_pair(ends[LIFELINE_DESCRIPTOR]);
    ends[STDIN_FILENO][OURS] = input[1];
    ends[STDIN_FILENO][THEIRS] = input[0];
    for (int channel = STDIN_FILENO; ok && channel <= STDERR_FILENO; channel++) {
        ok = fcntl(ends[channel][OURS], F_SETFL, O_NONBLOCK) == 0;
    }
    return ok;
}

/* The guard gets its own process group, so that Ctrl-C reaches only the arena. A bot that Ctrl-C
 * killed would otherwise seem to have crashed. */
static int spawn_guard(pid_t *guard, int ends[CHANNELS][2], const Launch *launch) {
    char limit[16];
    snprintf(limit, sizeof limit, "%u", launch->megabytes);
    char *arguments[WORD_ROOM + 4] = {GUARD_NAME, limit,
                                      launch->place ? (char *)launch->place : "."};
    memcpy(arguments + 3, launch->words.words, launch->words.count * sizeof *arguments);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int channel = 0; channel < CHANNELS; channel++) {
        posix_spawn_file_actions_adddup2(&actions, ends[channel][THEIRS], channel);
    }
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF |
                                              POSIX_SPAWN_CLOEXEC_DEFAULT);
    int code = posix_spawnp(guard, own_path(), &actions, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return code;
}

bool process_start(Process *process, const Launch *launch, Error *error) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, prepare_signals);
    int ends[CHANNELS][2];
    memset(ends, -1, sizeof ends);
    pid_t guard = 0;
    int code = open_channels(ends) ? spawn_guard(&guard, ends, launch) : errno;
    for (int channel = 0; channel < CHANNELS; channel++) {
        close_channel(&ends[channel][THEIRS]);
        if (code != 0) {
            close_channel(&ends[channel][OURS]);
        }
    }
    *process = (Process){.guard = code == 0 ? guard : 0,
                         .input = ends[STDIN_FILENO][OURS],
                         .output = ends[STDOUT_FILENO][OURS],
                         .errors = ends[STDERR_FILENO][OURS],
                         .lifeline = ends[LIFELINE_DESCRIPTOR][OURS]};
    return code == 0 || fail(error, ERROR_SYSTEM, "cannot start a process: %s", strerror(code));
}

/* Reads some error output, and keeps only the end of it. */
static void collect_errors(Process *process) {
    char chunk[1 << 16];
    ssize_t count = process->errors < 0 ? -1 : read(process->errors, chunk, sizeof chunk);
    if (count == 0) {
        close_channel(&process->errors);
    }
    if (count > 0) {
        tail_add(&process->error_tail, (Span){chunk, (size_t)count});
    }
}

/* Waits for a pipe. Meanwhile it keeps reading the bot's error output, since the bot would block
 * once that pipe was full. */
static PipeResult await(Process *process, int descriptor, short event, double deadline) {
    for (;;) {
        double left = deadline - clock_seconds();
        struct pollfd watched[] = {{descriptor, event, 0},
                                   {process->errors, POLLIN, 0},
                                   {interrupt_descriptor(), POLLIN, 0}};
        poll(watched, 3, left > 0 ? (int)(left * 1000) + 1 : 0);
        if (watched[2].revents) {
            return PIPE_INTERRUPTED;
        }
        if (watched[1].revents) {
            collect_errors(process);
        }
        if (watched[0].revents || left <= 0) {
            return watched[0].revents ? PIPE_OK : PIPE_LATE;
        }
    }
}

void process_pause(Process *process) {
    if (process->guard != 0 && !process->is_paused) {
        process_tree_signal(process->guard, SIGSTOP);
        process->is_paused = true;
    }
}

static void resume(Process *process) {
    if (process->is_paused) {
        process_tree_signal(process->guard, SIGCONT);
        process->is_paused = false;
    }
}

PipeResult process_write(Process *process, Span text, double deadline) {
    resume(process);
    process->was_asked = true;
    PipeResult result = PIPE_OK;
    while (result == PIPE_OK && text.length > 0) {
        ssize_t count = write(process->input, text.start, text.length);
        if (count >= 0) {
            text = (Span){text.start + count, text.length - (size_t)count};
        } else {
            result =
                errno == EAGAIN ? await(process, process->input, POLLOUT, deadline) : PIPE_CLOSED;
        }
    }
    return result;
}

static bool take_line(Process *process, Span *line) {
    const char *start = process->buffer + process->start;
    const char *newline = memchr(start, '\n', process->end - process->start);
    if (!newline) {
        return false;
    }
    *line = span_trim((Span){start, process->overlong ? 0 : (size_t)(newline - start)});
    process->start += (size_t)(newline - start) + 1;
    process->overlong = false;
    return true;
}

static PipeResult read_more(Process *process) {
    process->end -= process->start;
    memmove(process->buffer, process->buffer + process->start, process->end);
    process->start = 0;
    if (process->end == sizeof process->buffer) {
        process->overlong = true;
        process->end = 0;
    }
    ssize_t count = read(process->output, process->buffer + process->end,
                         sizeof process->buffer - process->end);
    process->end += count > 0 ? (size_t)count : 0;
    process->last_read = clock_seconds();
    process->was_asked = false;
    return count == 0 ? PIPE_CLOSED : PIPE_OK;
}

/* One read is allowed after the deadline, so that a bot is not blamed when the arena was slow to
 * look. We also read before we wait: on a shared core, a quick bot has answered by the time that
 * our write returns. */
static PipeResult await_output(Process *process, double deadline) {
    if (process->last_read > deadline) {
        return PIPE_LATE;
    }
    return process->was_asked && !interrupted() ? PIPE_OK
                                                : await(process, process->output, POLLIN, deadline);
}

PipeResult process_read_line(Process *process, Span *line, double deadline) {
    PipeResult result = PIPE_OK;
    while (result == PIPE_OK && !take_line(process, line)) {
        result = await_output(process, deadline);
        result = result == PIPE_OK ? read_more(process) : result;
    }
    return result;
}

PipeResult process_read_all(Process *process, size_t limit, Text *bytes, double deadline) {
    PipeResult result = PIPE_OK;
    while (result == PIPE_OK && bytes->length <= limit && bytes->status == UB_OK) {
        result = clock_seconds() > deadline ? PIPE_LATE
                                            : await(process, process->output, POLLIN, deadline);
        result = result == PIPE_OK ? read_more(process) : result;
        text_add_bytes(bytes, process->buffer, process->end);
        process->end = 0;
    }
    return result;
}

bool process_has_unread_input(const Process *process) {
    int unread = 0;
    return ioctl(process->input, FIONREAD, &unread) == 0 && unread > 0;
}

bool process_is_mid_line(const Process *process) {
    return process->overlong || process->end > process->start;
}

void process_close_input(Process *process) {
    close_channel(&process->input);
}

static void read_ending(Process *process) {
    char mark = 0;
    process->outcome = read(process->lifeline, &mark, 1) == 1 ? (ProcessOutcome)mark : ENDED_BADLY;
    size_t length = 0;
    ssize_t count = 0;
    while ((count = read(process->lifeline, process->ending + length,
                         sizeof process->ending - 1 - length)) > 0) {
        length += (size_t)count;
    }
    process->ending[length] = '\0';
    process->ending[strcspn(process->ending, "\n")] = '\0';
}

void process_stop(Process *process, double seconds) {
    if (process->guard == 0) {
        return;
    }
    resume(process);
    close_channel(&process->input);
    await(process, process->lifeline, POLLIN, clock_seconds() + seconds);
    shutdown(process->lifeline, SHUT_WR);
    read_ending(process);
    waitpid(process->guard, NULL, 0);
    process->guard = 0;
    collect_errors(process);
    close_channel(&process->output);
    close_channel(&process->errors);
    close_channel(&process->lifeline);
}

Span process_take_errors(Process *process) {
    if (process->guard != 0) {
        collect_errors(process);
    }
    return tail_take(&process->error_tail);
}
