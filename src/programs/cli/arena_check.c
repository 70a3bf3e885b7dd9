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

static void put_what_runs(JsonWriter *json, const Entry *entry) {
    put_string(json, "entry", text_or_null(&entry->build.recipe.entry));
    put_string(json, "warning", text_or_null(&entry->build.warnings));
}

static void write_what_runs(const Build *build, Text *text) {
    if (build->recipe.entry.length > 0) {
        text_addf(text, "ok    It runs %s\n", build->recipe.entry.data);
    }
    if (build->warnings.length > 0) {
        text_addf(text, "WARN  %s\n", build->warnings.data);
    }
}

static bool print_one(const Plan *plan, const Check *check, bool as_json, Error *error) {
    const Entry *entry = &plan->entries.items[0];
    Text text = {0};
    write_what_runs(&entry->build, &text);
    if (!has_passed(check)) {
        write_evidence(check, &text);
        fputs(text_string(&text), stderr);
        text_free(&text);
        return refuse(error, "the bot %s", check->fault.words);
    }
    if (as_json) {
        text_free(&text);
        JsonWriter json = object_writer(INDENTED);
        put_string(&json, "name", check->name);
        put_what_runs(&json, entry);
        put_check_findings(&json, check);
        return print_json(&json, error);
    }
    write_check_findings(check, &plan->settings.limits, &text);
    text_add(&text, "The bot is ready for the arena.\n");
    return print_text(&text, error);
}

static bool print_class_json(const Entries *entries, const Check *checks, Error *error) {
    JsonWriter json = array_writer(INDENTED);
    for (unsigned i = 0; i < entries->count; i++) {
        const Entry *entry = &entries->items[i];
        bool passed = has_passed(&checks[i]);
        put_object(&json, NULL);
        put_string(&json, "name", entry->name.text);
        put_string(&json, "bot", text_string(&entry->source));
        put_string(&json, "fault", passed ? NULL : checks[i].fault.words);
        put_string(&json, "position", checks[i].position.data);
        put_string(&json, "errors", passed ? "" : text_string(&checks[i].errors));
        put_what_runs(&json, entry);
        put_check_findings(&json, &checks[i]);
        put_end(&json);
    }
    return print_json(&json, error);
}

static void write_failure(const Check *check, Text *text) {
    Text evidence = {0};
    write_evidence(check, &evidence);
    for (Span rest = span_of(text_string(&evidence)); rest.length > 0;) {
        Span line = span_next_line(&rest);
        text_addf(text, DIM "      %.*s" PLAIN "\n", (int)line.length, line.start);
    }
    text_free(&evidence);
}

static void write_class_row(const Entry *entry, const Check *check, Text *text) {
    const Build *build = &entry->build;
    text_addf(text, "%s" PLAIN "  %s", has_passed(check) ? GREEN "ok  " : RED "FAIL",
              entry->name.text);
    if (build->recipe.entry.length > 0) {
        text_addf(text, " (%s)", build->recipe.entry.data);
    }
    if (has_passed(check)) {
        text_addf(text, ", in at most %.0f ms a move\n", check->slowest * 1000);
    } else {
        text_addf(text, " %s\n", check->fault.words);
        write_failure(check, text);
    }
    if (build->warnings.length > 0) {
        text_addf(text, YELLOW "WARN" PLAIN "  %s: %s\n", entry->name.text, build->warnings.data);
    }
}

static bool print_class(const Entries *entries, const Check *checks, unsigned failed,
                        Error *error) {
    Text text = {0};
    bool has_warning = false;
    for (unsigned i = 0; i < entries->count; i++) {
        write_class_row(&entries->items[i], &checks[i], &text);
        has_warning |= entries->items[i].build.warnings.length > 0;
    }
    if (failed == 0) {
        text_addf(&text, "Every bot is ready for the arena%s.\n",
                  has_warning ? ", but read the warnings" : "");
    }
    return print_text(&text, error);
}

static bool print_checks(const Args *args, const Plan *plan, const Check *checks, Error *error) {
    unsigned count = plan->entries.count;
    unsigned failed = 0;
    for (unsigned i = 0; i < count; i++) {
        failed += !has_passed(&checks[i]);
    }
    bool as_json = args->options[OPTION_JSON] != NULL;
    if (count == 1 && args->word_count == 1) {
        return print_one(plan, checks, as_json, error);
    }
    return (as_json ? print_class_json(&plan->entries, checks, error)
                    : print_class(&plan->entries, checks, failed, error)) &&
           (failed == 0 ||
            refuse(error, "%u of %u bots %s not ready", failed, count, failed == 1 ? "is" : "are"));
}

static bool check_all(const Args *args, Plan *plan, Error *error) {
    if (plan->entries.count == 0) {
        return fail(error, ERROR_USAGE, "'arena check' needs BOT, --submissions or --roster");
    }
    Check *checks = calloc(plan->entries.count, sizeof *checks);
    bool ok = (checks || fail_no_memory(error)) && interrupt_catch(error) &&
              prepare_entries(plan, NULL, &(Tournament){0}, error) &&
              check_entries(plan, checks, error) && print_checks(args, plan, checks, error);
    for (unsigned i = 0; checks && i < plan->entries.count; i++) {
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
    bool ok = read_rules(args, &plan.rules, error) &&
              read_bot_limits(args, &plan.settings.limits, error) &&
              read_seed_and_jobs(args, &plan.settings.seed, &plan.jobs, error) &&
              read_entrants(args, 0, true, &plan, error) && check_all(args, &plan, error);
    plan_free(&plan);
    return ok;
}
