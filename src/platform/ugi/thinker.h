/* Answers one `go` at a time. It searches on its own thread, so that commands such as `stop` are
 * still read. */
#pragma once

#include "computer/computer.h"
#include "ugi/go.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>

/* Set `output` and prepare `computer`; the rest starts as zero. */
typedef struct {
    FILE *output;
    Computer computer;
    bool knows_game; /* Whether the search's tables come from the current game. */

    Position position;
    GoLimits limits;
    Level level;
    bool remember;
    double started;

    pthread_t thread;
    bool has_thread;
    atomic_bool must_stop;
    atomic_bool answered;
} Thinker;

/* Prints `info` lines and then `bestmove`. Any earlier search must have been finished. */
void thinker_start(Thinker *thinker, const Position *position, GoLimits limits, Level level,
                   double started);

/* Gives a running search `grace_seconds` to finish, then stops it and waits for its `bestmove`. */
void thinker_finish(Thinker *thinker, double grace_seconds);

/* Writes and flushes one whole line, from any thread. */
void ugi_say(FILE *output, const char *format, ...) PRINTF_LIKE(2);
