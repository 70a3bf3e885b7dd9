/* The `simulate` command, and the report as a table. */
#include "balance/findings.h"
#include "balance/report.h"
#include "cli/inputs.h"
#include "cli/run.h"
#include "support/amount.h"
#include "terminal/progress.h"
#include "terminal/screen.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_GAMES = 1000, MAX_GAMES = 1000000 };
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

static void write_comparison(const Report *report, Text *text) {
    const Study *study = report->studies;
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
    }
    text_add(text, "\n" BOLD "Findings" PLAIN "\n");
    write_bullets(study, text);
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

static void write_sweep(const Report *report, Text *text) {
    for (const char *const *key = plotted_keys; *key; key++) {
        text_addf(text, BOLD "%s" PLAIN "\n", find_measure(report->studies, *key)->label);
        for (unsigned i = 0; i < report->count; i++) {
            const Measure *measure = find_measure(&report->studies[i], *key);
            add_right(text, VALUE_END - 3, "", report->values[i]);
            pad_to(text, VALUE_END);
            write_measure(measure, text);
            pad_to(text, PLOT_AT);
            write_plot(axis_for(report, measure), measure->interval, text);
            text_add(text, "\n");
        }
    }
    for (unsigned i = 0; i < report->count; i++) {
        text_addf(text, "\n" BOLD "Findings at %s=%s" PLAIN "\n", report->sweep_key,
                  report->values[i]);
        write_bullets(&report->studies[i], text);
    }
}

static bool print_report(const Args *args, const Report *report, Error *error) {
    if (args->options[OPTION_JSON]) {
        JsonWriter json = object_writer(INDENTED);
        put_report(&json, report);
        return print_json(&json, error);
    }
    Text text = {0};
    if (args->options[OPTION_HTML]) {
        write_report_html(report, &text);
    } else {
        text_addf(&text,
                  BOLD "Balance report: %s" PLAIN
                       "\n%s games of self-play%s, seed %u. Brackets are 95%% intervals.\n\n",
                  report->title, AMOUNT(report->studies[0].games),
                  report->sweep_key[0] ? " for each value" : "", report->seed);
        (report->sweep_key[0] ? write_sweep : write_comparison)(report, &text);
    }
    return print_text(&text, error);
}

bool run_simulate(const Args *args, Error *error) {
    Rules rules;
    ProgressBar bar;
    StudyOptions settings = {.reporter = terminal_reporter(&bar),
                             .games = USUAL_GAMES,
                             .with_worth = args->options[OPTION_WORTH] != NULL};
    Report report;
    return check_one_output(args, error) &&
           option_number(args, OPTION_GAMES, 1, MAX_GAMES, &settings.games, error) &&
           read_seed_and_jobs(args, &settings.seed, &settings.jobs, error) &&
           read_rules(args, &rules, error) &&
           make_report(&rules, args->options[OPTION_SWEEP], &settings, &report, error) &&
           print_report(args, &report, error);
}
