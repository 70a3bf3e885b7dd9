#include "balance/report_json.h"

#include "balance/fairness.h"
#include "balance/findings.h"
#include "scenario/write.h"

#include <math.h>
#include <string.h>

static double rounded(double value) {
    return round(value * 10000) / 10000;
}

static void put_interval(JsonWriter *json, const char *key, Interval interval) {
    put_object(json, key);
    put_real(json, "value", rounded(interval.value));
    put_real(json, "low", rounded(interval.low));
    put_real(json, "high", rounded(interval.high));
    put_end(json);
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
    Interval share = find_measure(study, "first_mover")->interval;
    uint32_t more = games_to_settle(share, study->games);
    put_number(json, "games", study->games);
    put_number(json, "first_mover_wins", study->first_mover_wins);
    put_string(json, "verdict", fairness_name(judge_fairness(share)));
    put_index(json, "games_to_settle", more > 0 ? (int64_t)more : -1);
    put_string(json, "commonest_first_move", study->commonest_first);
    put_findings(json, study);
    put_object(json, "measures");
    for (const Measure *measure = study->measures; measure < study->measures + study->count;
         measure++) {
        put_interval(json, measure->key,
                     measure->has_sample ? measure->interval : (Interval){NAN, NAN, NAN});
    }
    put_end(json);
}

static void put_value(JsonWriter *json, Setting value) {
    if (value.is_flag) {
        put_bool(json, "value", value.number > 0);
    } else if (value.number == floor(value.number)) {
        put_number(json, "value", (int64_t)value.number);
    } else {
        put_real(json, "value", value.number);
    }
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
    put_string(json, "key", report->sweep.key);
    put_array(json, "sweep");
    for (unsigned i = 0; i < report->count; i++) {
        put_object(json, NULL);
        put_study(json, &report->studies[i]);
        put_value(json, report->sweep.values[i]);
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
    (is_sweep(report) ? put_sweep : put_comparison)(json, report);
    put_number(json, "seed", report->seed);
}

void put_tuning(JsonWriter *json, const Tuning *tuning) {
    put_string(json, "key", tuning->key);
    put_number(json, "value", tuning->value);
    put_array(json, "trials");
    for (unsigned i = 0; i < tuning->count; i++) {
        put_object(json, NULL);
        put_number(json, "value", tuning->trials[i].value);
        put_interval(json, "first_mover", tuning->trials[i].share);
        put_end(json);
    }
    put_end(json);
    put_number(json, "games", tuning->fresh_games);
    put_interval(json, "first_mover", tuning->fresh_share);
    put_string(json, "verdict", fairness_name(judge_fairness(tuning->fresh_share)));
    put_object(json, "scenario");
    put_scenario(json, &tuning->rules);
    put_end(json);
}
