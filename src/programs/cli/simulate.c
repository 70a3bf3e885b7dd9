/* The `simulate` command. */
#include "balance/fairness.h"
#include "balance/report_html.h"
#include "balance/report_json.h"
#include "cli/inputs.h"
#include "cli/report_table.h"
#include "cli/run.h"
#include "scenario/write.h"
#include "support/amount.h"
#include "terminal/progress.h"
#include "terminal/screen.h"

#include <stdio.h>

enum { USUAL_GAMES = 1000, MAX_GAMES = 1000000 };

static bool print_report(const Args *args, const Report *made, Error *error) {
    if (args->options[OPTION_JSON]) {
        JsonWriter json = object_writer(INDENTED);
        put_report(&json, made);
        return print_json(&json, error);
    }
    Text text = {0};
    if (args->options[OPTION_HTML]) {
        write_report_html(made, &text);
    } else {
        write_report_table(made, &text);
    }
    return print_text(&text, error);
}

/* Only the scenario goes to standard output, so that it can be saved as it is. */
static bool print_tuning(const Args *args, const Tuning *tuning, Error *error) {
    if (judge_fairness(tuning->fresh_share) == UNFAIR) {
        return refuse(error,
                      "no value of %.80s that was tried makes it fair: at the best, %u, the first "
                      "mover wins %.0f%%",
                      tuning->key, tuning->value, 100 * tuning->fresh_share.value);
    }
    Text verdict = {0};
    text_addf(&verdict, "Chose %.80s=%u, and played %s fresh deals.\n", tuning->key, tuning->value,
              AMOUNT(tuning->fresh_games));
    write_fairness(tuning->fresh_share, tuning->fresh_games, &verdict);
    fprintf(stderr, "%s\n", text_string(&verdict));
    text_free(&verdict);
    JsonWriter json = object_writer(INDENTED);
    if (args->options[OPTION_JSON]) {
        put_tuning(&json, tuning);
    } else {
        put_scenario(&json, &tuning->rules);
    }
    return print_json(&json, error);
}

static bool balance(const Args *args, const Rules *rules, const StudyOptions *settings,
                    Error *error) {
    Tuning tuning;
    return options_exclusive(args, OPTION_BALANCE, OPTION_SWEEP, error) &&
           options_exclusive(args, OPTION_BALANCE, OPTION_WORTH, error) &&
           options_exclusive(args, OPTION_BALANCE, OPTION_HTML, error) &&
           tune(rules, args->options[OPTION_BALANCE], study_first_mover, settings, &tuning,
                error) &&
           print_tuning(args, &tuning, error);
}

static bool report(const Args *args, const Rules *rules, const StudyOptions *settings,
                   Error *error) {
    Report made;
    return make_report(rules, args->options[OPTION_SWEEP], settings, &made, error) &&
           print_report(args, &made, error);
}

bool run_simulate(const Args *args, Error *error) {
    Rules rules;
    ProgressBar bar;
    StudyOptions settings = {.reporter = terminal_reporter(&bar),
                             .games = USUAL_GAMES,
                             .with_worth = args->options[OPTION_WORTH] != NULL};
    return check_one_output(args, error) &&
           option_number(args, OPTION_GAMES, 1, MAX_GAMES, &settings.games, error) &&
           read_seed_and_jobs(args, &settings.seed, &settings.jobs, error) &&
           read_rules(args, &rules, error) &&
           (args->options[OPTION_BALANCE] ? balance : report)(args, &rules, &settings, error);
}
