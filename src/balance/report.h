/* The balance report: one scenario beside the standard game, or a sweep over one of its numbers. */
#pragma once

#include "balance/study.h"
#include "support/span.h"
#include "json/writer.h"

enum { MAX_SWEEP = 12 };

typedef struct {
    char title[TITLE_SIZE];
    uint32_t seed;
    char sweep_key[96]; /* Empty unless it is a sweep. */
    char values[MAX_SWEEP][24];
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

/* The measures that a sweep plots. The list ends with null. */
extern const char *const plotted_keys[];

/* The range over which to draw a measure: that of its whole section, or of the sweep. */
Axis axis_for(const Report *report, const Measure *measure);

/* Puts its keys into an open object. */
void put_report(JsonWriter *json, const Report *report);
void write_report_html(const Report *report, Text *html);
