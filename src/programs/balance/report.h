/* The balance report: one scenario beside the standard game, or a sweep over one of its numbers. */
#pragma once

#include "balance/study.h"
#include "balance/sweep.h"

typedef struct {
    char title[TITLE_SIZE];
    uint32_t seed;
    Sweep sweep;              /* With no values unless it is one. */
    Study studies[MAX_SWEEP]; /* One for each value, or else just one. */
    unsigned count;
    Study standard; /* With no games if it is not shown. */
} Report;

/* `sweep` is KEY=A,B,C, or null. All of its values are checked before any is studied. */
bool make_report(const Rules *rules, const char *sweep, const StudyOptions *options, Report *report,
                 Error *error);

static inline const Study *standard_of(const Report *report) {
    return report->standard.games > 0 ? &report->standard : NULL;
}

static inline bool is_sweep(const Report *report) {
    return report->sweep.count > 0;
}

/* Whether a sweep plots a measure: fairness, the use of an item that it changes, and whatever
 * moves. */
bool is_plotted(const Report *report, const Measure *measure);

/* Its title in a sweep, and the row of one value there. */
void write_plot_title(const Measure *measure, Text *text);
void write_plot_row(const Report *report, unsigned index, const Measure *measure, Text *text);

/* A sentence that names those it does not plot; nothing if there are none. */
void write_unplotted(const Report *report, Text *text);

/* The range over which to draw a measure: that of its whole section, or of the sweep. */
Axis axis_for(const Report *report, const Measure *measure);
