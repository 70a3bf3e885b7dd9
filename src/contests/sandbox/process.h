/* A bot's process and its pipes. Whatever the bot does, no call here blocks past its deadline or
 * uses more memory. A deadline is a time from clock_seconds. */
#pragma once

#include "bots/error_output.h"
#include "sandbox/command.h"
#include "sandbox/guard.h"
#include "support/span.h"

#include <sys/types.h>

/* Starting a process briefly takes twice as many. */
enum { DESCRIPTORS_PER_PROCESS = 4 };

typedef struct {
    Words words;
    uint32_t megabytes; /* 0 for no limit. */
    const char *place;  /* As in guard.h; null for our own folder. */
} Launch;

/* A zero-initialised one is not running. */
typedef struct {
    pid_t guard;
    int input, output, errors, lifeline;
    char buffer[MAX_BOT_LINE]; /* Read but not yet taken: from `start` to `end`. */
    size_t start, end;
    bool is_paused;
    bool overlong;  /* The present line did not fit, and is being skipped. */
    bool was_asked; /* Whether we have written to it since the last read. */
    double last_read;
    Tail error_tail;
    ProcessOutcome outcome; /* These two are set by process_stop. */
    char ending[256];       /* How it ended or why it never ran, in words; empty if we killed it. */
} Process;

/* Fails only if our own program or the system does. If the bot's program is missing, this succeeds
 * and the pipes turn out to be closed. */
bool process_start(Process *process, const Launch *launch, Error *error);

PipeResult process_write(Process *process, Span text, double deadline);

/* The line is trimmed, and is valid until the next call. */
PipeResult process_read_line(Process *process, Span *line, double deadline);

/* Adds all of its output to `bytes`, until it closes that or `bytes` is longer than `limit`. */
PipeResult process_read_all(Process *process, size_t limit, Text *bytes, double deadline);

/* Suspends the bot and its children, until the next process_write or process_stop. */
void process_pause(Process *process);

/* Whether it has left input unread, and whether it has begun a line and not ended it. */
bool process_has_unread_input(const Process *process);
bool process_is_mid_line(const Process *process);

void process_close_input(Process *process);

/* Gives it so many seconds to leave after its input closes, then kills it and all that it
 * started. */
void process_stop(Process *process, double seconds);

/* Returns the end of its error output since the last call. It is valid until the next read. */
Span process_take_errors(Process *process);
