#include "course/worker.h"

#include "course/deadlines.h"
#include "course/pairs.h"
#include "course/tasks.h"
#include "course/worker_state.h"
#include "runner/runner.h"
#include "store/games.h"
#include "system/clock.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Even when nothing has happened we look again after this long, since a failed build may be due for
 * another try. */
static const double longest_idle_seconds = 60;

/* A student's games against the levels go first for about this long. After that they get half a
 * core while anyone else is waiting, since each second of play takes two to pay off. */
static const double seconds_of_credit = 10;
static const double seconds_to_pay_off = 2;

/* The take_ functions need the lock and a transaction. Each gives NO_PAIR if it has no work. */

static NextPair take_check(Worker *worker, bool skips_resting, GamePair *work) {
    Database *file = worker->course->file;
    sqlite3_stmt *row = database_query(
        file, "SELECT id, entrant FROM versions WHERE status = 'waiting' ORDER BY turn, id", "");
    while (database_row(file, row)) {
        double *rests_until = &worker->rests_until[column_within(file, row, 1, 1, ENTRANT_IDS - 1)];
        if (*rests_until < (skips_resting ? clock_seconds() : INFINITY)) {
            *rests_until = INFINITY;
            work->task = column_within(file, row, 0, 1, INT32_MAX);
            return TASK_READY;
        }
    }
    return NO_PAIR;
}

static NextPair take_ranking(Worker *worker, bool is_wanted, GamePair *work) {
    if (!is_wanted || worker->is_ranking) {
        return NO_PAIR;
    }
    worker->is_ranking = true;
    work->task = RANKING_TASK;
    return TASK_READY;
}

static PairInPlay *place_in_play(Worker *worker, uint32_t first_game) {
    for (unsigned i = 0; i < worker->jobs; i++) {
        if (worker->pairs_in_play[i].first_game == first_game) {
            return &worker->pairs_in_play[i];
        }
    }
    return NULL;
}

static BuildState state_of(Worker *worker, uint32_t version) {
    if (is_level_version(worker->course, version)) {
        return BUILT;
    }
    const Built *built = built_version(&worker->built, version);
    return !built                                                                 ? FAILED_TO_BUILD
           : built->state == FAILED_TO_BUILD && clock_seconds() > built->retry_at ? NOT_BUILT
                                                                                  : built->state;
}

static bool is_free(void *context, const OwedPair *owed) {
    Worker *worker = context;
    const GamePair *pair = &owed->pair;
    bool can_start = !place_in_play(worker, pair->first_game);
    for (unsigned seat = 0; seat < PLAYERS; seat++) {
        BuildState state = state_of(worker, pair->pairing.versions[seat]);
        can_start = can_start && (state == BUILT || state == NOT_BUILT);
    }
    return can_start;
}

static bool is_free_and_due(void *context, const OwedPair *owed) {
    const Worker *worker = context;
    bool has_credit = worker->in_debt_until[owed->student] < clock_seconds() + seconds_of_credit;
    return !owed->can_wait && (owed->is_for_ladder || has_credit) && is_free(context, owed);
}

/* If one of the pair's bots is not built, building it comes first. */
static NextPair take_owed_pair(Worker *worker, PairFilter *filter, GamePair *work) {
    OwedPair owed;
    if (!pairs_next(worker->course, filter, worker, &owed)) {
        return NO_PAIR;
    }
    *work = owed.pair;
    for (unsigned seat = 0; seat < PLAYERS; seat++) {
        work->task = work->pairing.versions[seat];
        if (state_of(worker, work->task) == NOT_BUILT) {
            worker->built.by_version[work->task].state = BEING_BUILT;
            return TASK_READY;
        }
    }
    *place_in_play(worker, 0) =
        (PairInPlay){work->first_game, owed.is_for_ladder ? 0 : owed.student, clock_seconds()};
    return PAIR_READY;
}

static NextPair take_owed_work(Worker *worker, GamePair *work) {
    bool is_time_to_rank = worker->has_new_results && clock_seconds() > worker->next_ranking;
    NextPair next = take_check(worker, true, work);
    next = next == NO_PAIR ? take_ranking(worker, is_time_to_rank, work) : next;
    next = next == NO_PAIR ? take_owed_pair(worker, is_free_and_due, work) : next;
    next = next == NO_PAIR ? take_check(worker, false, work) : next;
    return next == NO_PAIR ? take_ranking(worker, worker->has_new_bots, work) : next;
}

static NextPair take_spare_work(Worker *worker, GamePair *work) {
    bool can_pair = worker->ranking && !worker->has_new_bots && !worker->is_ranking;
    NextPair next = can_pair && ranking_add_pair(worker->ranking, worker->course)
                        ? take_owed_pair(worker, is_free_and_due, work)
                        : NO_PAIR;
    next = next == NO_PAIR ? take_owed_pair(worker, is_free, work) : next;
    return next == NO_PAIR ? take_ranking(worker, worker->has_new_results, work) : next;
}

typedef NextPair Taker(Worker *worker, GamePair *work);

static NextPair take_within(Worker *worker, Access access, Taker *take, GamePair *work,
                            Error *error) {
    database_begin(worker->course->file, access);
    NextPair next = take(worker, work);
    return database_end(worker->course->file, true, error) ? next : SCHEDULE_FAILED;
}

/* The site or a command may have added an upload or a deadline, or changed who is active. */
static void notice_other_processes(Worker *worker) {
    int64_t change = database_version(worker->course->file);
    if (change != worker->seen_change) {
        worker->seen_change = change;
        worker->next_deadline = 0;
        worker->has_new_results = true;
    }
}

static NextPair choose_work(Worker *worker, GamePair *work, Error *error) {
    notice_other_processes(worker);
    if (moment_now() > worker->next_deadline) {
        worker->is_idle = false;
        if (!deadlines_close(worker->course, &worker->next_deadline, error)) {
            return SCHEDULE_FAILED;
        }
    }
    if (worker->is_idle && clock_seconds() < worker->idle_until) {
        return NO_PAIR;
    }
    NextPair next = take_within(worker, READING, take_owed_work, work, error);
    next = next == NO_PAIR ? take_within(worker, WRITING, take_spare_work, work, error) : next;
    worker->is_idle = next == NO_PAIR;
    worker->idle_until = clock_seconds() + longest_idle_seconds;
    return worker->is_idle && !database_checkpoint(worker->course->file, error) ? SCHEDULE_FAILED
                                                                                : next;
}

static NextPair next_work(Schedule *schedule, GamePair *work, Error *error) {
    Worker *worker = (Worker *)schedule;
    pthread_mutex_lock(&worker->lock);
    NextPair next = choose_work(worker, work, error);
    pthread_mutex_unlock(&worker->lock);
    return next;
}

static void show_progress(Worker *worker) {
    if (worker->shows_progress) {
        uint32_t left = pairs_owed_games(worker->course) +
                        (worker->ranking ? ladder_missing_games(&worker->ranking->ladder) : 0);
        report_progress(worker->progress,
                        worker->games_played / (worker->games_played + left + 1.0));
    }
}

static void end_play(Worker *worker, const GamePair *pair) {
    PairInPlay *place = place_in_play(worker, pair->first_game);
    double now = clock_seconds();
    double *debt = &worker->in_debt_until[place->payer];
    *debt = fmax(*debt, place->started) + seconds_to_pay_off * (now - place->started);
    *place = (PairInPlay){0};
}

static bool finish_pair(Schedule *schedule, const GamePair *pair, Error *error) {
    Worker *worker = (Worker *)schedule;
    pthread_mutex_lock(&worker->lock);
    database_begin(worker->course->file, WRITING);
    pairs_finish(worker->course, pair);
    worker->games_played += 2;
    worker->has_new_bots |=
        is_level_version(worker->course, pair->pairing.versions[1]) &&
        pairs_scores(worker->course, pair->pairing.versions[0], NO_GRADE).is_complete;
    show_progress(worker);
    bool ok = database_end(worker->course->file, true, error);
    end_play(worker, pair);
    worker->has_new_results = true;
    worker->is_idle = false;
    pthread_mutex_unlock(&worker->lock);
    return ok;
}

static void set_up_bot(void *context, unsigned version, BotProcess *bot) {
    Worker *worker = context;
    BotProgram program = {0};
    pthread_mutex_lock(&worker->lock);
    if (is_level_version(worker->course, version)) {
        program.command = worker->level_commands[version - 1];
    } else {
        const Built *built = &worker->built.by_version[version];
        program = (BotProgram){built->run, &worker->builds.builder.sandbox, built->folder};
    }
    pthread_mutex_unlock(&worker->lock);
    bot_process_init(bot, program, &worker->course->settings.limits,
                     &worker->course->settings.rules);
}

static bool store_game(void *context, const PlayedGame *game, Error *error) {
    Worker *worker = context;
    pthread_mutex_lock(&worker->lock);
    bool ok = games_add(worker->course->file, game, error);
    pthread_mutex_unlock(&worker->lock);
    return ok;
}

static bool run(Worker *worker, const WorkerOptions *options, Error *error) {
    if (!builds_have_package(&worker->builds)) {
        options->reporter.note(options->reporter.context,
                               "This copy of underboss was built without its Python package, so a "
                               "bot that says 'import underboss' will be broken.\n");
    }
    GameRunner runner = {.schedule = &worker->schedule,
                         .jobs = options->jobs,
                         .waits_for_work = options->waits_for_work,
                         .set_up_bot = set_up_bot,
                         .store_game = store_game,
                         .context = worker};
    if (options->waits_for_work) {
        return run_games(&runner, error);
    }
    worker->shows_progress = true;
    worker->progress = stage_begin(&options->reporter, "Playing", 0);
    bool ok = run_games(&runner, error);
    stage_end(&options->reporter);
    return ok;
}

bool course_work(Course *course, const WorkerOptions *options, Error *error) {
    Worker *worker = calloc(1, sizeof *worker);
    if (!worker) {
        return fail_no_memory(error);
    }
    worker->schedule = (Schedule){next_work, finish_pair, do_course_task};
    worker->jobs = options->jobs;
    worker->reporter = options->reporter;
    worker->course = course;
    worker->has_new_results = worker->has_new_bots = true;
    for (unsigned i = 0; i < course->settings.level_count; i++) {
        JOIN_INTO(worker->level_commands[i],
                  "computer:", LEVEL_NAME(course->settings.levels[i].level));
    }
    pthread_mutex_init(&worker->lock, NULL);
    bool ok = builds_open(&worker->builds, course->path, error) && run(worker, options, error);
    pthread_mutex_destroy(&worker->lock);
    builds_close(&worker->builds);
    ranking_free(worker->ranking);
    build_list_free(&worker->built);
    free(worker);
    return ok;
}
