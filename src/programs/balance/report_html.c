#include "balance/report_html.h"

#include "balance/findings.h"
#include "support/amount.h"

#include <stdio.h>
#include <string.h>

static void write_list(const Study *study, Text *html) {
    Text findings = {0};
    write_findings(study, &findings);
    text_add(html, "<ul>\n");
    for (char *line = findings.data, *end = NULL; line && (end = strchr(line, '\n'));
         line = end + 1) {
        *end = '\0';
        html_element(html, "li", line);
    }
    text_add(html, "</ul>\n");
    text_free(&findings);
}

static void write_row(const Report *report, const char *label, const Measure *measure,
                      const Measure *standard, Text *html) {
    text_add(html, "<tr>");
    html_element(html, "th scope=\"row\"", label);
    text_add(html, "<td>");
    write_measure(measure, html);
    text_add(html, "<td>");
    if (measure->has_sample) {
        html_interval(html, axis_for(report, measure), measure->interval,
                      standard && standard->has_sample ? &standard->interval : NULL);
    }
    text_add(html, "<td class=\"note\">");
    if (standard) {
        write_measure(standard, html);
    }
    text_add(html, "\n");
}

static void write_first_moves(const Report *report, Text *html) {
    text_add(html, "<tr><td>");
    html_element(html, "td", report->studies->commonest_first);
    text_add(html, "<td>");
    html_element(html, "td class=\"note\"", report->standard.commonest_first);
    text_add(html, "\n");
}

static void write_heading_row(const char *title, Text *html) {
    text_add(html, "<tr><th colspan=\"4\" class=\"left\">");
    html_element(html, "h2", title);
}

static void write_comparison(const Report *report, Text *html) {
    const Study *study = report->studies;
    html_element(html, "h2", "Findings");
    write_list(study, html);
    text_add(html, "<div class=\"scroll\"><table>\n<thead><tr><td>");
    html_element(html, "th", report->title);
    text_addf(html, "<td><th>%s</thead>\n", standard_of(report) ? "Standard (hollow dots)" : "");
    for (const Measure *measure = study->measures; measure < study->measures + study->count;
         measure++) {
        if (measure == study->measures || measure->section != measure[-1].section) {
            write_heading_row(section_title(measure->section), html);
        }
        write_row(report, measure->label, measure, find_measure(standard_of(report), measure->key),
                  html);
        if (is_commonest_first(measure)) {
            write_first_moves(report, html);
        }
    }
    text_add(html, "</table></div>\n");
}

static void write_plot(const Report *report, const Measure *like, Text *html) {
    Text words = {0};
    write_plot_title(like, &words);
    write_heading_row(text_string(&words), html);
    for (unsigned i = 0; i < report->count; i++) {
        const Measure *measure = find_measure(&report->studies[i], like->key);
        if (measure) {
            text_clear(&words);
            write_plot_row(report, i, measure, &words);
            write_row(report, text_string(&words), measure, NULL, html);
        }
    }
    text_free(&words);
}

static void write_sweep(const Report *report, Text *html) {
    text_add(html, "<p>Each row is a value of ");
    html_element(html, "code", report->sweep.key);
    text_add(html, "</p>\n<div class=\"scroll\"><table>\n");
    for (unsigned i = 0; i < report->studies->count; i++) {
        if (is_plotted(report, &report->studies->measures[i])) {
            write_plot(report, &report->studies->measures[i], html);
        }
    }
    text_add(html, "</table></div>\n");
    Text rest = {0};
    write_unplotted(report, &rest);
    html_element(html, "p class=\"note\"", text_string(&rest));
    text_free(&rest);
    for (unsigned i = 0; i < report->count; i++) {
        text_add(html, "<h2>Findings at ");
        html_text(html, report->sweep.typed[i]);
        text_add(html, "</h2>\n");
        write_list(&report->studies[i], html);
    }
}

void write_report_html(const Report *report, Text *html) {
    char title[TITLE_SIZE + 32];
    snprintf(title, sizeof title, "Balance report: %s", report->title);
    html_begin(html, title);
    text_addf(
        html,
        "<p class=\"note\">%s games of self-play%s, with seed %u. Brackets and bars are 95%% "
        "intervals. "
        "Shares are drawn from 0 to 100%%, with a dashed line at half; other figures from 0.</p>\n",
        AMOUNT(report->studies[0].games), is_sweep(report) ? " for each value" : "", report->seed);
    (is_sweep(report) ? write_sweep : write_comparison)(report, html);
    html_end(html);
}
