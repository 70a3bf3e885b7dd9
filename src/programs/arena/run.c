#include "arena/run.h"

#include "arena/changes.h"
#include "arena/entries.h"
#include "arena/prepare.h"
#include "runner/runner.h"
#include "runner/settings.h"
#include "system/descriptors.h"
#include "system/interrupt.h"

#include <limits.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Plan *plan;
    const char *path;
    char builds[PATH_MAX];
    Database *file;
    Tournament stored;
    Footing footings[MAX_BOTS];
    bool replays[MAX_BOTS];
} Run;

/* Gives those that now take part for the first time their wave. Returns how many they are. */
static unsigned add_wave(Tournament *tournament) {
    int wave = 0;
    unsigned count = 0;
    for (unsigned i = 0; i < tournament->entrant_count; i++) {
        wave = tournament->entrants[i].wave >= wave ? tournament->entrants[i].wave + 1 : wave;
    }
    for (Entrant *each = tournament->entrants;
         each < tournament->entrants + tournament->entrant_count; each++) {
        if (!each->left_out && each->wave == NO_WAVE) {
            each->wave = wave;
            count++;
        }
    }
    return count;
}

static bool check_same_terms(const Run *run, Error *error) {
    const Tournament *given = &run->plan->tournament;
    const Tournament *stored = &run->stored;
    return settings_check_same(stored, given, false, error) &&
           ((stored->shard == given->shard && stored->shards == given->shards) ||
            refuse(error, "it holds a different tournament: its --shard is %u/%u", stored->shard,
                   stored->shards));
}

/* Another process may have begun it at the same moment. */
static bool check_begun(Run *run, Error *error) {
    const Tournament *given = &run->plan->tournament;
    if (!tournament_read(run->file, &run->stored, error)) {
        return false;
    }
    return (check_same_terms(run, error) && settings_check_same(&run->stored, given, true, error) &&
            lineups_check_same(&run->stored, given, error)) ||
           fail_within(error, "%.200s", run->path);
}

/* No file is made until the bots have passed, so that a mended command is not "a different one". */
static bool start_anew(Run *run, Error *error) {
    Plan *plan = run->plan;
    plan->shares_deals = true;
    if (!check_new_names(&plan->tournament, 0, error) || !plan_count_games(plan, error) ||
        !prepare_entrants(plan, run->builds, NULL, error) ||
        !admit_entrants(plan, run->footings, error)) {
        return false;
    }
    add_wave(&plan->tournament);
    if (!plan_count_games(plan, error) || !settings_describe(plan, error)) {
        return false;
    }
    run->file =
        run->file ? run->file : database_open(run->path, &tournament_schema, WRITING, error);
    return run->file && tournament_begin(run->file, &plan->tournament, error) &&
           check_begun(run, error);
}

/* It is one transaction, after which the games that are owed are simply missing ones. */
static bool store_update(Run *run, Error *error) {
    Plan *plan = run->plan;
    unsigned added = add_wave(&plan->tournament);
    unsigned changed = 0;
    for (unsigned i = 0; i < run->stored.entrant_count; i++) {
        const Entrant *old = &run->stored.entrants[i];
        changed += run->replays[i] && !old->left_out;
        added += old->left_out && old->wave != NO_WAVE && !plan->tournament.entrants[i].left_out;
    }
    if (plan->format == SWISS && added + changed > 0) {
        return refuse(error, "a Swiss tournament cannot be updated, as its results made its "
                             "pairings: use a new file");
    }
    plan->tournament.decision = changed > 0 ? UNDECIDED : run->stored.decision;
    if (!plan_count_games(plan, error) ||
        !tournament_update(run->file, &plan->tournament, run->replays, error)) {
        return false;
    }
    plan_note(plan, "Updated: %u new, and %u changed.\n", added, changed);
    return true;
}

static bool store_continuation(Run *run, Error *error) {
    Plan *plan = run->plan;
    plan->tournament.decision = run->stored.decision;
    return plan_count_games(plan, error) &&
           (run->stored.planned == plan->tournament.planned ||
            refuse(error, "%.200s: the file is damaged: its bots or games do not fit its settings",
                   run->path)) &&
           tournament_annotate(run->file, &plan->tournament, error);
}

static bool go_on(Run *run, Error *error) {
    Plan *plan = run->plan;
    const Tournament *stored = &run->stored;
    bool idle[MAX_BOTS] = {0};
    for (unsigned i = 0; i < stored->entrant_count; i++) {
        idle[i] = !plan->update && stored->entrants[i].left_out;
    }
    plan->shares_deals = settings_of(stored).shares_deals;
    if (!settings_describe(plan, error) || !check_same_terms(run, error) ||
        !align_entrants(plan, stored, error)) {
        return fail_within(error, "%.200s", run->path);
    }
    return check_new_names(&plan->tournament, stored->entrant_count, error) &&
           settings_describe(plan, error) && prepare_entrants(plan, run->builds, idle, error) &&
           weigh_changes(plan, stored, run->footings, run->replays, error) &&
           admit_entrants(plan, run->footings, error) &&
           (plan->update ? store_update : store_continuation)(run, error);
}

static bool open_for_plan(Run *run, Error *error) {
    if (access(run->path, F_OK) != 0) {
        return start_anew(run, error);
    }
    run->file = database_open(run->path, &tournament_schema, WRITING, error);
    if (run->file && tournament_read(run->file, &run->stored, error)) {
        return go_on(run, error);
    }
    return run->file && error->kind == ERROR_MISSING && start_anew(run, error);
}

/* The number of jobs does not affect the results, so fewer will do where the system allows no more.
 */
static void make_room_for_jobs(Plan *plan) {
    enum { SPARE = 32, FOR_EACH_JOB = (PLAYERS + 1) * DESCRIPTORS_PER_PROCESS };
    size_t allowed = raise_descriptor_limit(SPARE + (size_t)plan->jobs * FOR_EACH_JOB);
    uint32_t most =
        allowed >= SPARE + FOR_EACH_JOB ? (uint32_t)(allowed - SPARE) / FOR_EACH_JOB : 1;
    if (most < plan->jobs) {
        plan_note(plan, "Running %u job%s and not %u, as this system allows only %zu open files.\n",
                  most, plural(most), plan->jobs, allowed);
        plan->jobs = most;
    }
}

bool arena_run(Plan *plan, const char *path, Error *error) {
    Run run = {.plan = plan, .path = path};
    JOIN_INTO(run.builds, path, ".builds");
    make_room_for_jobs(plan);
    bool ok = interrupt_catch(error) && open_for_plan(&run, error);
    if (ok && plan->builder.folder) {
        builder_sweep(&plan->builder, plan->builds, plan->tournament.entrant_count);
    }
    ok = ok && play_rounds(plan, run.file, error) && database_settle(run.file, error);
    database_close(run.file);
    tournament_free(&run.stored);
    return ok;
}
