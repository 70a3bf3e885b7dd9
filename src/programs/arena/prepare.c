#include "arena/prepare.h"

#include "support/utf8.h"
#include "system/interrupt.h"
#include "system/threads.h"

typedef struct {
    Plan *plan;
    const bool *idle;
} Preparation;

static bool prepare_submission(Plan *plan, size_t index, bool builds, Error *error) {
    Entrant *entrant = &plan->tournament.entrants[index];
    Build *build = &plan->builds[index];
    return builder_prepare(&plan->builder, &plan->submissions.items[entrant->source],
                           entrant->name.text, builds, build, error) &&
           (build->log.length == 0 ||
            succeeded(utf8_copy(build->log.data, &entrant->build_log), error));
}

static bool prepare_entrant(void *context, size_t index, Error *error) {
    const Preparation *preparation = context;
    Plan *plan = preparation->plan;
    Entrant *entrant = &plan->tournament.entrants[index];
    Build *build = &plan->builds[index];
    if (interrupted()) {
        return fail(error, ERROR_SYSTEM, "interrupted");
    }
    bool ok = true;
    if (entrant->is_submission) {
        ok = prepare_submission(plan, index, !(preparation->idle && preparation->idle[index]),
                                error);
    } else {
        build->fingerprint = fingerprint_command(entrant->command);
        text_add(&build->fault, entrant->command[0] ? "" : "handed in no bot");
    }
    JOIN_INTO(entrant->fingerprint, build->fingerprint.digits);
    return ok;
}

static bool has_submissions(const Tournament *tournament) {
    for (unsigned i = 0; i < tournament->entrant_count; i++) {
        if (tournament->entrants[i].is_submission) {
            return true;
        }
    }
    return false;
}

bool prepare_entrants(Plan *plan, const char *folder, const bool *idle, Error *error) {
    bool builds = has_submissions(&plan->tournament);
    if (builds &&
        !builder_open(&plan->builder, folder, &plan->submissions, !plan->no_sandbox, error)) {
        return false;
    }
    Progress progress = builds ? stage_begin(&plan->reporter, "Building", 0) : (Progress){0};
    bool ok = run_steps(plan->jobs, prepare_entrant, &(Preparation){plan, idle},
                        plan->tournament.entrant_count, progress, error);
    stage_end(&plan->reporter);
    return ok;
}
