#include "balance/report.h"

#include "game/rules_hash.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static bool study_sweep(const Rules *rules, const StudyOptions *options, Report *report,
                        Error *error) {
    bool ok = true;
    for (unsigned i = 0; ok && i < report->count; i++) {
        char title[32];
        snprintf(title, sizeof title, "Value %u of %u", i + 1, report->count);
        Rules varied;
        ok = sweep_rules(&report->sweep, i, rules, &varied, error) &&
             study_rules(&varied, options, title, &report->studies[i], error);
    }
    return ok;
}

bool make_report(const Rules *rules, const char *sweep, const StudyOptions *options, Report *report,
                 Error *error) {
    bool is_standard = rules_are_standard(rules);
    *report = (Report){.seed = options->seed, .count = 1};
    snprintf(report->title, sizeof report->title, "%s",
             rules->name[0] ? rules->name
             : is_standard  ? "Standard"
                            : "Scenario");
    if (sweep) {
        bool ok = sweep_read(sweep, rules, &report->sweep, error);
        report->count = report->sweep.count;
        return ok && study_sweep(rules, options, report, error);
    }
    Rules standard;
    rules_standard(&standard);
    return study_rules(rules, options, is_standard ? "Standard" : "Scenario", &report->studies[0],
                       error) &&
           (is_standard || study_rules(&standard, options, "Standard", &report->standard, error));
}

static double highest(const Study *study, const Measure *like) {
    double most = 0;
    for (const Measure *measure = study->measures; measure < study->measures + study->count;
         measure++) {
        bool shares_axis =
            like->section == USES ? measure->section == USES : strcmp(measure->key, like->key) == 0;
        most = shares_axis ? fmax(most, measure->interval.high) : most;
    }
    return most;
}

Axis axis_for(const Report *report, const Measure *measure) {
    if (measure->is_share) {
        return (Axis){0, 1, 0.5};
    }
    double most = highest(&report->standard, measure);
    for (unsigned i = 0; i < report->count; i++) {
        most = fmax(most, highest(&report->studies[i], measure));
    }
    return (Axis){0, fmax(ceil(most), 1), 0};
}

static bool varies(const Report *report, const char *key) {
    double highest_low = -INFINITY;
    double lowest_high = INFINITY;
    for (unsigned i = 0; i < report->count; i++) {
        const Measure *measure = find_measure(&report->studies[i], key);
        if (measure && measure->has_sample) {
            highest_low = fmax(highest_low, measure->interval.low);
            lowest_high = fmin(lowest_high, measure->interval.high);
        }
    }
    return highest_low > lowest_high;
}

static bool is_use_of_swept_item(const Report *report, const Measure *measure) {
    Span steps[2];
    const char *colon = strchr(measure->label, ':');
    return measure->section == USES && colon &&
           span_split(span_of(report->sweep.key), '.', steps, 2) > 2 &&
           span_is(steps[1], colon + 1);
}

bool is_plotted(const Report *report, const Measure *measure) {
    return measure->section == FAIRNESS || is_use_of_swept_item(report, measure) ||
           varies(report, measure->key);
}

bool is_commonest_first(const Measure *measure) {
    return strcmp(measure->key, "commonest_first_move") == 0;
}

void write_plot_title(const Measure *measure, Text *text) {
    text_add(text, measure->section == USES ? "Uses a game: " : "");
    text_add(text, measure->label);
}

void write_plot_row(const Report *report, unsigned index, const Measure *measure, Text *text) {
    text_add(text, report->sweep.typed[index]);
    if (is_commonest_first(measure)) {
        text_addf(text, " %s", report->studies[index].commonest_first);
    }
}

void write_unplotted(const Report *report, Text *text) {
    const Study *study = report->studies;
    unsigned count = 0;
    for (const Measure *measure = study->measures; measure < study->measures + study->count;
         measure++) {
        if (!is_plotted(report, measure)) {
            text_add(text, count++ == 0 ? "No clear change in: " : ", ");
            text_add(text, measure->key);
        }
    }
    text_add(text, count > 0 ? "." : "");
}
