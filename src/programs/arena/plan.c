#include "arena/plan.h"

#include "system/cores.h"
#include "system/interrupt.h"

#include <stdarg.h>
#include <stdio.h>

void plan_set_defaults(Plan *plan) {
    *plan = (Plan){.settings = settings_default(), .shard = 1, .shards = 1, .jobs = 1};
    rules_standard(&plan->rules);
}

void plan_free(Plan *plan) {
    builder_close(&plan->builder);
    entries_free(&plan->entries);
}

void bot_of_build(const Plan *plan, const Build *build, BotProcess *process) {
    BotProgram program = {text_string(&build->recipe.run), &plan->builder.sandbox,
                          text_string(&build->folder)};
    bot_process_init(process, program, &plan->settings.limits, &plan->rules);
}

void bot_of_entry(const Plan *plan, const Entry *entry, BotProcess *process) {
    if (entry->submission) {
        bot_of_build(plan, &entry->build, process);
    } else {
        bot_process_init(process, (BotProgram){.command = text_string(&entry->source)},
                         &plan->settings.limits, &plan->rules);
    }
}

void plan_note(const Plan *plan, const char *format, ...) {
    char note[4 * MAX_COMMAND_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note, sizeof note, format, arguments);
    va_end(arguments);
    plan->reporter.note(plan->reporter.context, note);
}

typedef struct {
    Step *step;
    void *context;
} PinnedStep;

static bool run_on_one_core(void *context, size_t index, Error *error) {
    const PinnedStep *pinned = context;
    if (interrupted()) {
        return fail(error, ERROR_SYSTEM, "interrupted");
    }
    CoreClaim core = core_claim((unsigned)index);
    bool ok = pinned->step(pinned->context, index, error);
    core_release(&core);
    return ok;
}

bool for_each_entry(const Plan *plan, Step *step, void *context, Progress progress, Error *error) {
    return run_steps(plan->jobs, run_on_one_core, &(PinnedStep){step, context}, plan->entries.count,
                     progress, error);
}
