/* A progress bar with the time left, on standard error and only if that is a terminal. */
#pragma once

#include "support/tasks.h"

typedef struct {
    char label[32];
    double started;
    double started_at; /* The share that was already done at the start, if a job is resumed. */
    double drawn;
    bool visible;
} ProgressBar;

/* The result borrows `bar`. */
Progress progress_start(ProgressBar *bar, const char *label, double already_done);

/* Shows only the words, for a wait whose length is not known. */
void progress_wait(ProgressBar *bar, const char *words);

/* Wipes the bar off the screen. */
void progress_finish(ProgressBar *bar);

/* Shows each stage of a job as a bar, and prints its notes on standard error. The result borrows
 * `bar`. */
Reporter terminal_reporter(ProgressBar *bar);
