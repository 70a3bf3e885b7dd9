/* The balance report: one scenario beside the standard game, or a sweep over one of its numbers. */
#pragma once

#include "balance/study.h"
#include "balance/sweep.h"

typedef struct {
    char title[TITLE_SIZE];
    uint32_t seed;
    Sweep sweep;              /* Has no values unless this is a sweep. */
    Study studies[MAX_SWEEP]; /* One for each value, or else just one. */
    unsigned count;
    Study standard; /* The standard game. It has no games if it is not shown. */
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

/* Whether a sweep plots this measure. It plots fairness, the use of the dish or weapon that it
 * varies, and any measure whose intervals differ between its values. */
bool is_plotted(const Report *report, const Measure *measure);

/* This measure is shown with the name of its move, which can differ from study to study. */
bool is_commonest_first(const Measure *measure);

/* The title of a measure's plot, and the label of the row for the sweep's value at `index`. */
void write_plot_title(const Measure *measure, Text *text);
void write_plot_row(const Report *report, unsigned index, const Measure *measure, Text *text);

/* Names the measures that are not plotted. Adds nothing if there are none. */
void write_unplotted(const Report *report, Text *text);

/* The axis for a measure's chart. It covers every study in the report, and all counts of moves
 * share one. */
Axis axis_for(const Report *report, const Measure *measure);
