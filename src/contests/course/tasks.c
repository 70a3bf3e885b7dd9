/* Each job reads under the lock, does its slow part without it, and takes it again to store the
 * result. */
#include "course/tasks.h"

#include "course/worker_state.h"
#include "system/clock.h"
#include "system/interrupt.h"

#include <stdio.h>
#include <string.h>

/* After a check, that student's next upload waits behind games for this many times as long. So slow
 * builds cannot take more than a third of a core from the class. */
static const double rest_after_check = 2;

/* The ratings take at most a tenth of a core, and are not made more often than this. */
static const double rest_after_ranking = 9;
static const double least_seconds_between_rankings = 5;

static const double seconds_until_rebuild = 600;

typedef struct {
    uint32_t version, student, number;
    Name name; /* The student's. */
    bool is_new;
    VersionFile file;
    Build build;
} BuildJob;

static bool load_job(Course *course, BuildJob *job, Error *error) {
    Database *file = course->file;
    database_begin(file, READING);
    sqlite3_stmt *row =
        database_query(file,
                       "SELECT entrant, number, status = 'waiting', name FROM versions"
                       " JOIN entrants ON entrants.id = entrant WHERE versions.id = ?",
                       "i", (int64_t)job->version);
    if (database_expect(file, database_row(file, row))) {
        job->student = column_within(file, row, 0, 1, ENTRANT_IDS - 1);
        job->number = column_within(file, row, 1, 1, MAX_STUDENT_VERSIONS);
        job->is_new = column_number(row, 2) == 1;
        JOIN_INTO(job->name.text, column_safe_text(file, row, 3));
    }
    return database_end(file, version_read_file(course, job->version, &job->file, error), error);
}

static void tell(const Worker *worker, const BuildJob *job, const char *words) {
    char line[1400];
    snprintf(line, sizeof line, "%s, version %u, %s\n", job->name.text, job->number, words);
    worker->reporter.note(worker->reporter.context, line);
}

static bool store_verdict(Worker *worker, const BuildJob *job, Error *error) {
    const Build *build = &job->build;
    bool works = build->fault.kind == NO_FAULT;
    /* What could not be unpacked has no files to compare with a classmate's. */
    bool has_files = build->fault.kind != FAULT_UNUSABLE;
    Verdict verdict = {.fault = works ? "" : build->fault.words,
                       .entry = text_string(&build->recipe.entry),
                       .fingerprint = has_files ? build->fingerprint.digits : "",
                       .warnings = text_string(&build->warnings),
                       .log = text_string(&build->log)};
    if (!version_judge(worker->course, job->version, &verdict, error)) {
        return false;
    }
    tell(worker, job, works ? "works" : build->fault.words);
    worker->next_deadline = 0; /* A deadline may have been waiting for this check. */
    worker->has_new_results = true;
    return true;
}

/* A version that worked may fail to build again, as when its compiler has been removed. That is not
 * the student's fault, so its games wait, and the teacher is told. */
static bool store_rebuild(Worker *worker, const BuildJob *job, Error *error) {
    const Fault *fault = &job->build.fault;
    Database *file = worker->course->file;
    if (fault->kind != NO_FAULT) {
        char words[sizeof fault->words + 64];
        JOIN_INTO(words, "worked before, but now ", fault->words);
        tell(worker, job, words);
    }
    database_begin(file, WRITING);
    database_run(file,
                 "UPDATE versions SET rebuild_fault = ?1 WHERE id = ?2 AND rebuild_fault IS NOT ?1",
                 "ti", fault->kind == NO_FAULT ? NULL : fault->words, (int64_t)job->version);
    return database_end(file, true, error);
}

static bool store_job(Worker *worker, const BuildJob *job, double seconds, Error *error) {
    Built *built = built_version(&worker->built, job->version);
    if (!built || (job->build.fault.kind == NO_FAULT && !built_keep(built, &job->build))) {
        return fail_no_memory(error);
    }
    if (job->build.fault.kind != NO_FAULT) {
        built->state = FAILED_TO_BUILD;
        built->retry_at = clock_seconds() + seconds_until_rebuild;
        builder_remove(&worker->builds.builder,
                       (BuildKey){job->version, job->build.fingerprint.digits});
    }
    if (job->is_new) {
        worker->rests_until[job->student] = clock_seconds() + rest_after_check * seconds;
    }
    return (job->is_new ? store_verdict : store_rebuild)(worker, job, error);
}

static bool build_version(Worker *worker, uint32_t version, Error *error) {
    double started = clock_seconds();
    BuildJob job = {.version = version};
    pthread_mutex_lock(&worker->lock);
    bool ok = load_job(worker->course, &job, error);
    pthread_mutex_unlock(&worker->lock);

    ok = ok && builds_make(&worker->builds, version, &job.file, &job.build, error);
    if (ok && job.is_new && job.build.fault.kind == NO_FAULT) {
        ok = builds_check(&worker->builds, &worker->course->settings, &job.build, error);
    }
    /* The signal may have reached the bot first, and that must not count as its fault. */
    ok = ok && (!interrupted() || fail(error, ERROR_SYSTEM, "interrupted"));

    pthread_mutex_lock(&worker->lock);
    ok = ok && store_job(worker, &job, clock_seconds() - started, error);
    worker->is_idle = false;
    pthread_mutex_unlock(&worker->lock);
    build_free(&job.build);
    text_free(&job.file.bytes);
    return ok;
}

static bool will_play(Database *file, uint32_t version) {
    sqlite3_stmt *query =
        database_query(file,
                       "SELECT CASE WHEN (SELECT active = ?1 AND NOT is_dropped FROM entrants"
                       "  WHERE id = (SELECT entrant FROM versions WHERE id = ?1)) THEN 1"
                       " ELSE EXISTS (SELECT 1 FROM pairs WHERE version_a = ?1 AND wins IS NULL)"
                       "  OR EXISTS (SELECT 1 FROM pairs WHERE version_b = ?1 AND purpose = "
                       "'ladder' AND wins IS NULL)"
                       " END",
                       "i", (int64_t)version);
    return database_number(file, query, 1) == 1;
}

static bool remove_unused_builds(Worker *worker, Error *error) {
    Database *file = worker->course->file;
    database_begin(file, READING);
    for (uint32_t version = 0; version < worker->built.count; version++) {
        Built *built = &worker->built.by_version[version];
        if (built->state == BUILT && !will_play(file, version)) {
            builder_remove(&worker->builds.builder, (BuildKey){version, built->fingerprint.digits});
            built->state = NOT_BUILT;
        }
    }
    return database_end(file, true, error);
}

static bool rank_versions(Worker *worker, Error *error) {
    double started = clock_seconds();
    pthread_mutex_lock(&worker->lock);
    worker->has_new_results = worker->has_new_bots = false;
    Ranking *ranking = ranking_load(worker->course, error);
    pthread_mutex_unlock(&worker->lock);

    bool ok = ranking && ranking_fit(ranking, &worker->course->settings, error);

    pthread_mutex_lock(&worker->lock);
    ok = ok && ranking_save(ranking, worker->course, error) && remove_unused_builds(worker, error);
    ranking_free(worker->ranking);
    worker->ranking = ranking;
    double rest = rest_after_ranking * (clock_seconds() - started);
    worker->next_ranking =
        clock_seconds() +
        (rest > least_seconds_between_rankings ? rest : least_seconds_between_rankings);
    worker->is_ranking = worker->is_idle = false;
    pthread_mutex_unlock(&worker->lock);
    return ok;
}

bool do_course_task(Schedule *schedule, uint32_t task, Error *error) {
    Worker *worker = (Worker *)schedule;
    return task == RANKING_TASK ? rank_versions(worker, error) : build_version(worker, task, error);
}
