/* A bot's process and its pipes. Nothing that it does can block us past a deadline, or make us use
 * more memory. Deadlines are in clock_seconds. */
#pragma once

#include "sandbox/command.h"
#include "sandbox/guard.h"
#include "support/span.h"

#include <sys/types.h>

enum { MAX_BOT_LINE = 1 << 16, ERROR_TAIL = 2048 };

/* While one is being started, it takes twice as many. */
enum { DESCRIPTORS_PER_PROCESS = 4 };

typedef enum { PIPE_OK, PIPE_LATE, PIPE_CLOSED, PIPE_INTERRUPTED } PipeResult;

typedef struct {
    Words words;
    uint32_t megabytes; /* 0 for no limit. */
    const char *place;  /* As in guard.h; null for our own folder. */
} Launch;

/* A zeroed one is not running. */
typedef struct {
    pid_t guard;
    int input, output, errors, lifeline;
    char buffer[MAX_BOT_LINE]; /* Read but not yet taken: from `start` to `end`. */
    size_t start, end;
    bool is_paused;
    bool overlong;  /* The present line did not fit, and is being skipped. */
    bool was_asked; /* Since the last read. */
    double last_read;
    char error_tail[ERROR_TAIL];
    size_t error_length;
    ProcessOutcome outcome; /* These two are set by process_stop. */
    char ending[256];       /* How it ended or why it never ran, in words; empty if we killed it. */
} Process;

/* Fails only for a fault of ours or the system's. A missing program shows as a closed pipe. */
bool process_start(Process *process, const Launch *launch, Error *error);

PipeResult process_write(Process *process, Span text, double deadline);

/* The line is trimmed, and lasts until the next call. */
PipeResult process_read_line(Process *process, Span *line, double deadline);

/* Adds all of its output to `bytes`, until it closes that or `bytes` is longer than `limit`. */
PipeResult process_read_all(Process *process, size_t limit, Text *bytes, double deadline);

/* Stops it and all that it started, until it is next written to or told to stop. */
void process_pause(Process *process);

/* Whether it has left input unread, and whether it has begun a line and not ended it. */
bool process_is_deaf(const Process *process);
bool process_is_mid_line(const Process *process);

void process_close_input(Process *process);

/* Gives it `patience` seconds to leave after its input closes, then kills it and all that it
 * started. */
void process_stop(Process *process, double patience);

/* Moves the end of its error output to `text`, safe to show. */
void process_take_errors(Process *process, Text *text);
