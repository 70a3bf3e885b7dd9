#include "balance/report.h"

#include "balance/findings.h"
#include "game/rules_hash.h"
#include "scenario/scenario.h"
#include "json/writer.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

const char *const plotted_keys[] = {
    "first_mover", "ends_in_wipe_out", "margin", "comebacks", "takeovers", "skill", NULL};

static bool vary(const Rules *rules, const Report *report, unsigned index, Rules *varied,
                 Error *error) {
    *varied = *rules;
    return scenario_change(varied, span_of(report->sweep_key), span_of(report->values[index]),
                           error) ||
           fail_within(error, "--sweep %s=%s", report->sweep_key, report->values[index]);
}

static bool read_sweep(const Rules *rules, const char *sweep, Report *report, Error *error) {
    Span sides[2];
    Span values[MAX_SWEEP];
    size_t count = span_split(span_of(sweep), '=', sides, 2) == 2
                       ? span_split(sides[1], ',', values, MAX_SWEEP)
                       : 0;
    if (count < 1 || count > MAX_SWEEP || sides[0].length == 0 ||
        sides[0].length >= sizeof report->sweep_key) {
        return fail(error, ERROR_USAGE,
                    "--sweep is KEY=A,B,C with 1 to %d values, such as city_price=8000,10000",
                    MAX_SWEEP);
    }
    memcpy(report->sweep_key, sides[0].start, sides[0].length);
    Rules varied;
    for (report->count = 0; report->count < count; report->count++) {
        Span value = span_trim(values[report->count]);
        if (value.length >= sizeof *report->values) {
            return refuse(error, "--sweep: '%.*s' is too long for a number", SPAN_QUOTE(value));
        }
        memcpy(report->values[report->count], value.start, value.length);
        if (!vary(rules, report, report->count, &varied, error)) {
            return false;
        }
    }
    return true;
}

static bool study_sweep(const Rules *rules, const StudyOptions *options, Report *report,
                        Error *error) {
    bool ok = true;
    for (unsigned i = 0; ok && i < report->count; i++) {
        char title[32];
        snprintf(title, sizeof title, "Value %u of %u", i + 1, report->count);
        Rules varied;
        ok = vary(rules, report, i, &varied, error) &&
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
        return read_sweep(rules, sweep, report, error) &&
               study_sweep(rules, options, report, error);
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

static double rounded(double value) {
    return round(value * 10000) / 10000;
}

static void put_findings(JsonWriter *json, const Study *study) {
    Text text = {0};
    write_findings(study, &text);
    text_fail(&json->text, text.status);
    put_array(json, "findings");
    for (char *line = text.data, *end = NULL; line && (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        put_string(json, NULL, line);
    }
    put_end(json);
    text_free(&text);
}

static void put_study(JsonWriter *json, const Study *study) {
    static const char *const verdicts[] = {
        [FAIR] = "fair", [UNFAIR] = "unfair", [UNCLEAR] = "unclear"};
    put_number(json, "games", study->games);
    put_number(json, "first_mover_wins", study->first_mover_wins);
    put_string(json, "verdict", verdicts[judge_fairness(study)]);
    put_findings(json, study);
    put_object(json, "measures");
    for (const Measure *measure = study->measures; measure < study->measures + study->count;
         measure++) {
        put_object(json, measure->key);
        put_real(json, "value", rounded(measure->interval.value));
        put_real(json, "low", rounded(measure->interval.low));
        put_real(json, "high", rounded(measure->interval.high));
        put_end(json);
    }
    put_end(json);
}

static void put_value(JsonWriter *json, const char *typed) {
    json_t *value = json_loads(typed, JSON_DECODE_ANY, NULL);
    if (json_is_boolean(value)) {
        put_bool(json, "value", json_is_true(value));
    } else if (json_is_integer(value)) {
        put_number(json, "value", json_integer_value(value));
    } else {
        put_real(json, "value", json_real_value(value));
    }
    json_decref(value);
}

static void put_sweep(JsonWriter *json, const Report *report) {
    int64_t games = 0;
    int64_t wins = 0;
    for (unsigned i = 0; i < report->count; i++) {
        games += report->studies[i].games;
        wins += report->studies[i].first_mover_wins;
    }
    put_number(json, "games", games);
    put_number(json, "first_mover_wins", wins);
    put_string(json, "key", report->sweep_key);
    put_array(json, "sweep");
    for (unsigned i = 0; i < report->count; i++) {
        put_object(json, NULL);
        put_study(json, &report->studies[i]);
        put_value(json, report->values[i]);
        put_end(json);
    }
    put_end(json);
}

static void put_comparison(JsonWriter *json, const Report *report) {
    put_study(json, report->studies);
    if (standard_of(report)) {
        put_object(json, "standard");
        put_study(json, &report->standard);
        put_end(json);
    } else {
        put_null(json, "standard");
    }
}

void put_report(JsonWriter *json, const Report *report) {
    (report->sweep_key[0] ? put_sweep : put_comparison)(json, report);
    put_number(json, "seed", report->seed);
}
