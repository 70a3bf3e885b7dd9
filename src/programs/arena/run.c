#include "arena/run.h"

#include "arena/alignment.h"
#include "arena/naming.h"
#include "arena/play.h"
#include "arena/prepare.h"
#include "arena/versions.h"
#include "runner/fixed_schedule.h"
#include "runner/same_schedule.h"
#include "runner/swiss.h"
#include "system/descriptors.h"
#include "system/interrupt.h"

#include <limits.h>
#include <unistd.h>

/* A new tournament is treated as an update of an empty one. */
typedef struct {
    Plan *plan;
    const char *path;
    Database *file; /* Null until the tournament is saved. */
    bool is_new;
    Tournament tournament;
    Changes changes;
} Run;

static bool read_file(Run *run, Error *error) {
    run->is_new = true;
    if (access(run->path, F_OK) != 0) {
        return true;
    }
    /* Opening it for writing would migrate it, even if the command is then refused. */
    Database *file = database_open(run->path, &tournament_schema, READING, error);
    if (!file) {
        return false;
    }
    run->is_new = !tournament_read(file, &run->tournament, error);
    database_close(file);
    return !run->is_new || error->kind == ERROR_MISSING;
}

static bool begin_tournament(Run *run, Error *error) {
    Plan *plan = run->plan;
    Tournament *tournament = &run->tournament;
    plan->settings.shares_deals = true;
    tournament->rules = plan->rules;
    tournament->shard = plan->shard;
    tournament->shards = plan->shards;
    write_settings(&plan->settings, &plan->rules, &tournament->settings);
    return succeeded(tournament->settings.status, error);
}

static bool check_same_settings(const Plan *plan, const Tournament *stored, Error *error) {
    Text given = {0};
    write_settings(&plan->settings, &plan->rules, &given);
    bool ok =
        succeeded(given.status, error) && settings_check_same(stored, &given, &plan->rules, error);
    text_free(&given);
    return ok && ((stored->shard == plan->shard && stored->shards == plan->shards) ||
                  refuse(error, "it holds a different tournament: its --shard is %u/%u",
                         stored->shard, stored->shards));
}

static bool match_tournament(Run *run, Error *error) {
    Plan *plan = run->plan;
    plan->settings.shares_deals = settings_of(&run->tournament).shares_deals;
    bool ok = check_same_settings(plan, &run->tournament, error) &&
              align_entries(plan, &run->tournament, error) &&
              check_entries_fit(plan, &run->tournament, error);
    return ok || fail_within(error, "%.200s", run->path);
}

static uint64_t games_among(const Settings *settings, unsigned entrants) {
    uint64_t pairings = settings->format == SWISS
                            ? swiss_rounds(settings, entrants) * (entrants / 2)
                        : settings->format == GAUNTLET ? entrants - 1
                                                       : entrants * (entrants - 1) / 2;
    return pairings * settings->games;
}

static bool check_size(uint64_t games, Error *error) {
    return games <= MAX_TOURNAMENT_GAMES || refuse(error, "that is %llu games, and the limit is %d",
                                                   (unsigned long long)games, MAX_TOURNAMENT_GAMES);
}

static bool check_lineup(const Run *run, Error *error) {
    const Changes *changes = &run->changes;
    Format format = run->plan->settings.format;
    unsigned count = lineup_of(&run->tournament).count;
    if (count < PLAYERS) {
        return refuse(error, "a tournament needs two bots that work, and has %u", count);
    }
    if (format == GAUNTLET && !takes_part(&run->tournament, 0)) {
        return refuse(error, "a gauntlet cannot leave out its first bot");
    }
    return format != SWISS || run->is_new ||
           changes->added + changes->changed + changes->withdrawn == 0 ||
           refuse(error, "a Swiss tournament cannot be updated, as its results made its "
                         "pairings: use a new file");
}

static bool plan_games(Run *run, Error *error) {
    const Settings *settings = &run->plan->settings;
    Tournament *tournament = &run->tournament;
    if (settings->format != SWISS && !add_missing_pairings(tournament, settings->format, error)) {
        return false;
    }
    uint64_t planned = games_among(settings, lineup_of(tournament).count);
    uint64_t last_number = planned;
    for (size_t i = 0; i < tournament->pairing_count; i++) {
        uint64_t last = (tournament->pairings[i].place + UINT64_C(1)) * settings->games;
        last_number = last > last_number ? last : last_number;
    }
    if (!run->is_new && !run->plan->update && planned != tournament->planned) {
        return refuse(error,
                      "%.200s: the file is damaged: its bots or games do not fit its settings",
                      run->path);
    }
    tournament->planned = (uint32_t)planned;
    tournament->decision = run->changes.changed > 0 ? UNDECIDED : tournament->decision;
    return check_size(last_number, error);
}

/* The file is made only now, after the bots have passed. Otherwise a mistyped command would be
 * stored, and the corrected one would be refused as a different tournament.
 *
 * Another process may have saved first. So we read the file again, and go on with what it holds if
 * that is what we wanted. */
static bool save(Run *run, Error *error) {
    run->file = database_open(run->path, &tournament_schema, WRITING, error);
    if (!run->file || !tournament_save(run->file, &run->tournament, error)) {
        return false;
    }
    Tournament wanted = run->tournament;
    run->tournament = (Tournament){0};
    bool ok = tournament_read(run->file, &run->tournament, error) &&
              ((check_same_settings(run->plan, &run->tournament, error) &&
                check_same_schedule(&wanted, &run->tournament, error)) ||
               fail_within(error, "%.200s", run->path));
    tournament_free(&wanted);
    return ok;
}

static void report_changes(const Run *run) {
    const Changes *changes = &run->changes;
    const Reporter *reporter = &run->plan->reporter;
    if (run->plan->update && !run->is_new) {
        reporter->note(reporter->context, text_string(&changes->notes));
        plan_note(run->plan, "Updated: %u new, and %u changed.\n", changes->added,
                  changes->changed + changes->withdrawn);
    }
}

static void remove_unused_builds(const Run *run) {
    Lineup lineup = lineup_of(&run->tournament);
    BuildKey kept[MAX_BOTS];
    for (unsigned i = 0; i < lineup.count; i++) {
        unsigned entrant = lineup.entrants[i];
        kept[i] = (BuildKey){entrant, active_version(&run->tournament, entrant)->fingerprint};
    }
    if (run->plan->builder.folder) {
        builder_sweep(&run->plan->builder, kept, lineup.count);
    }
}

/* The number of jobs does not affect the results, so it is lowered if the system allows too few
 * open files. */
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

/* Brings the file up to date with the plan, or leaves it as it was. */
static bool enter_bots(Run *run, Error *error) {
    Plan *plan = run->plan;
    if (!read_file(run, error)) {
        return false;
    }
    if (!(run->is_new ? begin_tournament(run, error) : match_tournament(run, error))) {
        return false;
    }
    if (!check_new_names(&plan->entries, run->tournament.entrant_count, error)) {
        return false;
    }
    if (run->is_new && !check_size(games_among(&plan->settings, plan->entries.count), error)) {
        return false;
    }
    char builds[PATH_MAX];
    JOIN_INTO(builds, run->path, ".builds");
    if (!prepare_entries(plan, builds, &run->tournament, error)) {
        return false;
    }
    if (!record_versions(plan, &run->tournament, &run->changes, error)) {
        return false;
    }
    if (!check_lineup(run, error) || !plan_games(run, error)) {
        return false;
    }
    return save(run, error);
}

bool arena_run(Plan *plan, const char *path, Error *error) {
    Run run = {.plan = plan, .path = path};
    make_room_for_jobs(plan);
    bool ok = interrupt_catch(error) && enter_bots(&run, error);
    if (ok) {
        report_changes(&run);
        remove_unused_builds(&run);
        ok = play_missing_games(plan, run.file, &run.tournament, run.changes.runs_entry, error) &&
             database_checkpoint(run.file, error);
    }
    database_close(run.file);
    tournament_free(&run.tournament);
    text_free(&run.changes.notes);
    return ok;
}
