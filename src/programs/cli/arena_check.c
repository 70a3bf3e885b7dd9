/* `arena check`. */
#include "arena/check.h"
#include "arena/prepare.h"
#include "cli/bots.h"
#include "cli/entrants.h"
#include "cli/inputs.h"
#include "cli/run.h"
#include "system/interrupt.h"
#include "terminal/progress.h"
#include "terminal/screen.h"

#include <stdio.h>
#include <stdlib.h>

static void put_findings(JsonWriter *json, const Check *check) {
    put_bool(json, "send_state", check->wants_state);
    put_bool(json, "scenario", check->wants_scenario);
    put_number(json, "moves", check->moves);
    put_number(json, "slowest_ms", (int64_t)(check->slowest * 1000));
    put_bool(json, "stray_lines", check->strays);
    put_bool(json, "quits", check->quits);
}

static void write_evidence(const Check *check, Text *text) {
    if (check->position.length > 0) {
        text_addf(text, "It failed in this position:\n%s\n", check->position.data);
    }
    if (check->errors.length > 0) {
        text_addf(text, "%s:\n%s",
                  check->is_unbuilt ? "What its build printed"
                                    : "The end of the bot's error output",
                  check->errors.data);
    }
}

static void write_passed(const Check *check, uint32_t movetime, Text *text) {
    text_addf(text, "ok    It answers 'ugi' and 'isready'%s%s.\n", check->name[0] ? ", as " : "",
              check->name);
    text_addf(text, "ok    It %s for 'state' lines.\n",
              check->wants_state ? "asks" : "does not ask");
    text_addf(text, "ok    It played %u legal moves, one in every week from each side.\n",
              check->moves);
    text_addf(text, "ok    The slowest took %.0f ms of %u.\n", check->slowest * 1000, movetime);
    text_add(
        text,
        check->strays
            ? "note  It prints lines that are not UGI. They are ignored; standard error is kept.\n"
            : "");
    text_add(text, check->quits ? "ok    It exits when told to quit.\n"
                                : "note  It does not exit on 'quit', so it will be killed.\n");
    text_add(text, "The bot is ready for the arena.\n");
}

static bool print_one(const Plan *plan, const Check *check, bool as_json, Error *error) {
    Text text = {0};
    if (check->result != BOT_OK) {
        write_evidence(check, &text);
        fputs(text_string(&text), stderr);
        text_free(&text);
        return refuse(error, "the bot %s", check->fault.words);
    }
    if (as_json) {
        JsonWriter json = object_writer(INDENTED);
        put_string(&json, "name", check->name);
        put_findings(&json, check);
        return print_json(&json, error);
    }
    write_passed(check, plan->terms.movetime, &text);
    return print_text(&text, error);
}

static bool print_class_json(const Tournament *tournament, const Check *checks, Error *error) {
    JsonWriter json = array_writer(INDENTED);
    for (unsigned i = 0; i < tournament->entrant_count; i++) {
        bool passed = checks[i].result == BOT_OK;
        put_object(&json, NULL);
        put_string(&json, "name", tournament->entrants[i].name.text);
        put_string(&json, "bot", tournament->entrants[i].command);
        put_string(&json, "fault", passed ? NULL : checks[i].fault.words);
        put_string(&json, "position", checks[i].position.data);
        put_string(&json, "errors", passed ? "" : text_string(&checks[i].errors));
        put_findings(&json, &checks[i]);
        put_end(&json);
    }
    return print_json(&json, error);
}

static void write_class(const Plan *plan, const Check *checks, Text *text) {
    for (unsigned i = 0; i < plan->tournament.entrant_count; i++) {
        const char *name = plan->tournament.entrants[i].name.text;
        if (checks[i].result == BOT_OK) {
            text_addf(text, GREEN "ok" PLAIN "    %s, in at most %.0f ms a move\n", name,
                      checks[i].slowest * 1000);
            continue;
        }
        Text evidence = {0};
        write_evidence(&checks[i], &evidence);
        text_addf(text, RED "FAIL" PLAIN "  %s %s\n", name, checks[i].fault.words);
        for (Span rest = span_of(text_string(&evidence)); rest.length > 0;) {
            Span line = span_next_line(&rest);
            text_addf(text, DIM "      %.*s" PLAIN "\n", (int)line.length, line.start);
        }
        text_free(&evidence);
    }
}

static bool print_checks(const Args *args, const Plan *plan, const Check *checks, Error *error) {
    unsigned count = plan->tournament.entrant_count;
    unsigned failed = 0;
    for (unsigned i = 0; i < count; i++) {
        if (checks[i].result == BOT_FAILED) {
            *error = checks[i].error;
            return false;
        }
        failed += checks[i].result != BOT_OK;
    }
    bool as_json = args->options[OPTION_JSON] != NULL;
    if (count == 1 && args->word_count == 1) {
        return print_one(plan, checks, as_json, error);
    }
    Text text = {0};
    if (!as_json) {
        write_class(plan, checks, &text);
        text_add(&text, failed > 0 ? "" : "Every bot is ready for the arena.\n");
    }
    return (as_json ? print_class_json(&plan->tournament, checks, error)
                    : print_text(&text, error)) &&
           (failed == 0 ||
            refuse(error, "%u of %u bots %s not ready", failed, count, failed == 1 ? "is" : "are"));
}

static bool check_all(const Args *args, Plan *plan, Error *error) {
    if (plan->tournament.entrant_count == 0) {
        return fail(error, ERROR_USAGE, "'arena check' needs BOT, --submissions or --roster");
    }
    Check *checks = calloc(plan->tournament.entrant_count, sizeof *checks);
    bool ok = (checks || fail_no_memory(error)) && interrupt_catch(error) &&
              prepare_entrants(plan, NULL, NULL, error);
    if (ok) {
        check_entrants(plan, checks);
        ok = print_checks(args, plan, checks, error);
    }
    for (unsigned i = 0; checks && i < plan->tournament.entrant_count; i++) {
        check_free(&checks[i]);
    }
    free(checks);
    return ok;
}

bool run_arena_check(const Args *args, Error *error) {
    ProgressBar bar;
    Plan plan;
    plan_set_defaults(&plan);
    plan.reporter = terminal_reporter(&bar);
    bool ok = read_rules(args, &plan.tournament.rules, error) &&
              read_bot_terms(args, &plan.terms, error) &&
              read_seed_and_jobs(args, &plan.seed, &plan.jobs, error) &&
              read_entrants(args, 0, true, &plan, error) && check_all(args, &plan, error);
    plan_free(&plan);
    return ok;
}
