#include "terminal/progress.h"

#include "system/clock.h"

#include <stdio.h>
#include <unistd.h>

enum { BAR_WIDTH = 24, LINE_WIDTH = 79 };

static bool draw(void *context, double done) {
    ProgressBar *bar = context;
    double now = clock_seconds();
    if (!bar->visible || now - bar->drawn < 0.1 || done <= bar->started_at) {
        return true;
    }
    bar->drawn = now;
    int filled = done < 1 ? (int)(done * BAR_WIDTH) : BAR_WIDTH;
    long left = (long)((now - bar->started) / (done - bar->started_at) * (1 - done) + 0.99);
    char line[2 * LINE_WIDTH];
    snprintf(line, sizeof line, "%.30s [%.*s%.*s] %3d%%  %ld:%02ld left", bar->label, filled,
             "########################", BAR_WIDTH - filled, "........................",
             (int)(done * 100), left / 60, left % 60);
    fprintf(stderr, "\r%-*.*s", LINE_WIDTH, LINE_WIDTH, line);
    return true;
}

Progress progress_start(ProgressBar *bar, const char *label, double already_done) {
    *bar = (ProgressBar){
        .started = clock_seconds(), .started_at = already_done, .visible = isatty(STDERR_FILENO)};
    snprintf(bar->label, sizeof bar->label, "%s", label);
    return (Progress){draw, bar};
}

void progress_wait(ProgressBar *bar, const char *words) {
    progress_start(bar, words, 0);
    if (bar->visible) {
        bar->drawn = clock_seconds();
        fprintf(stderr, "%s\r", words);
    }
}

void progress_finish(ProgressBar *bar) {
    if (bar->drawn > 0) {
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    }
    bar->drawn = 0;
}

static Progress begin_stage(void *bar, const char *label, double done) {
    return progress_start(bar, label, done);
}

static void end_stage(void *bar) {
    progress_finish(bar);
}

static void show_note(void *bar, const char *lines) {
    progress_finish(bar);
    fputs(lines, stderr);
}

Reporter terminal_reporter(ProgressBar *bar) {
    *bar = (ProgressBar){0};
    return (Reporter){begin_stage, end_stage, show_note, bar};
}
