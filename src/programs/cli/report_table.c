#include "cli/report_table.h"

#include "balance/findings.h"
#include "support/amount.h"
#include "terminal/screen.h"

#include <string.h>

enum { OURS_AT = 33, STANDARD_AT = 57, VALUE_END = 14, PLOT_AT = 38, PLOT_WIDTH = 41 };

static void write_bullets(const Study *study, Text *text) {
    Text findings = {0};
    write_findings(study, &findings);
    for (char *line = findings.data, *end = NULL; line && (end = strchr(line, '\n'));
         line = end + 1) {
        *end = '\0';
        text_add(text, "  - ");
        add_wrapped(text, line);
    }
    text_free(&findings);
}

static void write_first_moves(const Report *report, Text *text) {
    pad_to(text, OURS_AT);
    text_add(text, report->studies->commonest_first);
    if (standard_of(report)) {
        pad_to(text, STANDARD_AT);
        text_addf(text, DIM "%s" PLAIN, report->standard.commonest_first);
    }
    text_add(text, "\n");
}

static void write_comparison(const Report *report, Text *text) {
    const Study *study = report->studies;
    text_add(text, BOLD "Findings" PLAIN "\n");
    write_bullets(study, text);
    text_add(text, "\n");
    if (standard_of(report)) {
        pad_to(text, OURS_AT);
        add_clipped(text, report->title, STANDARD_AT - OURS_AT - 1);
        pad_to(text, STANDARD_AT);
        text_add(text, DIM "Standard" PLAIN "\n");
    }
    for (const Measure *measure = study->measures; measure < study->measures + study->count;
         measure++) {
        if (measure == study->measures || measure->section != measure[-1].section) {
            text_addf(text, BOLD "%s" PLAIN "\n", section_title(measure->section));
        }
        text_addf(text, "  %s", measure->label);
        pad_to(text, OURS_AT);
        write_measure(measure, text);
        const Measure *standard = find_measure(standard_of(report), measure->key);
        if (standard) {
            pad_to(text, STANDARD_AT);
            text_add(text, DIM);
            write_measure(standard, text);
        }
        text_add(text, PLAIN "\n");
        if (is_commonest_first(measure)) {
            write_first_moves(report, text);
        }
    }
}

static int plot_column(Axis axis, double value) {
    return (int)((value - axis.low) / (axis.high - axis.low) * (PLOT_WIDTH - 1) + 0.5);
}

static void write_plot(Axis axis, Interval interval, Text *text) {
    for (int column = 0; column < PLOT_WIDTH; column++) {
        bool within =
            column >= plot_column(axis, interval.low) && column <= plot_column(axis, interval.high);
        text_add(text, column == plot_column(axis, interval.value) ? BOLD "O" PLAIN
                       : within                                    ? "="
                       : column == plot_column(axis, axis.mark)    ? "|"
                                                                   : DIM "." PLAIN);
    }
}

static void write_sweep_row(const Report *report, unsigned index, const Measure *measure,
                            Text *text) {
    Text label = {0};
    write_plot_row(report, index, measure, &label);
    if (column_of(&label) > VALUE_END - 3) {
        text_addf(text, "  %s\n", text_string(&label));
    } else {
        add_right(text, VALUE_END - 3, "", text_string(&label));
    }
    text_free(&label);
    pad_to(text, VALUE_END);
    write_measure(measure, text);
    if (measure->has_sample) {
        pad_to(text, PLOT_AT);
        write_plot(axis_for(report, measure), measure->interval, text);
    }
    text_add(text, "\n");
}

static void write_swept_measure(const Report *report, const Measure *like, Text *text) {
    text_add(text, BOLD);
    write_plot_title(like, text);
    text_add(text, PLAIN "\n");
    for (unsigned i = 0; i < report->count; i++) {
        const Measure *measure = find_measure(&report->studies[i], like->key);
        if (measure) {
            write_sweep_row(report, i, measure, text);
        }
    }
}

static void write_sweep(const Report *report, Text *text) {
    for (unsigned i = 0; i < report->studies->count; i++) {
        if (is_plotted(report, &report->studies->measures[i])) {
            write_swept_measure(report, &report->studies->measures[i], text);
        }
    }
    Text rest = {0};
    write_unplotted(report, &rest);
    text_add(text, "\n");
    add_wrapped(text, text_string(&rest));
    text_free(&rest);
    for (unsigned i = 0; i < report->count; i++) {
        text_addf(text, "\n" BOLD "Findings at %s=%s" PLAIN "\n", report->sweep.key,
                  report->sweep.typed[i]);
        write_bullets(&report->studies[i], text);
    }
}

void write_report_table(const Report *report, Text *text) {
    text_addf(text,
              BOLD "Balance report: %s" PLAIN
                   "\n%s games of self-play%s, seed %u. Brackets are 95%% intervals.\n\n",
              report->title, AMOUNT(report->studies[0].games),
              is_sweep(report) ? " for each value" : "", report->seed);
    (is_sweep(report) ? write_sweep : write_comparison)(report, text);
}
