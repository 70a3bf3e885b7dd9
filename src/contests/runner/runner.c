/* Each worker thread has a core and two bots. It takes one pair of games after another, and keeps a
 * bot running for as long as that version stays in its seat. */
#include "runner/runner.h"

#include "bots/bot_game.h"
#include "support/assertions.h"
#include "system/cores.h"
#include "system/interrupt.h"
#include "system/threads.h"

#include <pthread.h>
#include <time.h>

/* What the workers share. */
typedef struct {
    const GameRunner *runner;

    pthread_mutex_t lock; /* For the fields below, the schedule and the file. */
    pthread_cond_t work_ended;
    unsigned busy_workers;
    bool failed;
    Error failure;
} Shared;

typedef struct {
    BotProcess bots[PLAYERS];
    int versions[PLAYERS]; /* That each bot is set up for, or NO_VERSION. */
    BotGame game;
} Worker;

/* The next four need the lock. */

static void note_failure(Shared *shared, const Error *error) {
    if (!shared->failed) {
        shared->failure = *error;
        shared->failed = true;
    }
}

static bool is_stopping(const Shared *shared) {
    return shared->failed || interrupted();
}

static NextPair ask_schedule(Shared *shared, GamePair *pair) {
    Schedule *schedule = shared->runner->schedule;
    Error error;
    NextPair next = is_stopping(shared) ? NO_PAIR : schedule->next(schedule, pair, &error);
    if (next == SCHEDULE_FAILED) {
        note_failure(shared, &error);
        return NO_PAIR;
    }
    shared->busy_workers += next != NO_PAIR;
    return next;
}

static void wait_briefly(Shared *shared) {
    enum { SECOND = 1000000000 };
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += SECOND / 10;
    until.tv_sec += until.tv_nsec / SECOND;
    until.tv_nsec %= SECOND;
    pthread_cond_timedwait(&shared->work_ended, &shared->lock, &until);
}

/* If it `waits`, NO_PAIR means that there is no more to do. While others play, their results may
 * yet call for more games. */
static NextPair take_work(Shared *shared, GamePair *pair, bool waits) {
    pthread_mutex_lock(&shared->lock);
    NextPair next = ask_schedule(shared, pair);
    while (next == NO_PAIR && waits && !is_stopping(shared) &&
           (shared->busy_workers > 0 || shared->runner->waits_for_work)) {
        wait_briefly(shared);
        next = ask_schedule(shared, pair);
    }
    pthread_mutex_unlock(&shared->lock);
    return next;
}

/* `pair` is null after a task, and `failure` is null unless that task failed. */
static void end_work(Shared *shared, const GamePair *pair, const Error *failure) {
    Schedule *schedule = shared->runner->schedule;
    Error error;
    pthread_mutex_lock(&shared->lock);
    if (failure) {
        note_failure(shared, failure);
    }
    if (pair && !is_stopping(shared) && schedule->finished &&
        !schedule->finished(schedule, pair, &error)) {
        note_failure(shared, &error);
    }
    ASSERT(shared->busy_workers > 0);
    shared->busy_workers--;
    pthread_cond_broadcast(&shared->work_ended);
    pthread_mutex_unlock(&shared->lock);
}

/* `second` is 1 for the pair's second game, in which the bots swap mobs. False if we must stop. */
static bool play_game(Shared *shared, Worker *worker, GamePair *pair, unsigned second) {
    PlayedGame *game = &worker->game.played;
    const unsigned *versions = pair->pairing.versions;
    ASSERT(versions[0] != versions[1] && pair->first_game % 2 == 1);
    *game = (PlayedGame){.number = pair->first_game + second,
                         .versions = {versions[second], versions[second ^ 1]},
                         .deal = pair->deal};
    Bot *const bots[PLAYERS] = {&worker->bots[second].bot, &worker->bots[second ^ 1].bot};
    Error error;
    bool was_played = bot_game_play(&worker->game, bots, &error);
    pair->winners[second] = (int)game->winner;

    pthread_mutex_lock(&shared->lock);
    /* A signal to the whole job may kill a bot before it reaches us. That must not be stored as a
     * forfeit, so no game is stored once we are stopping. */
    if (!is_stopping(shared) &&
        !(was_played && shared->runner->store_game(shared->runner->context, game, &error))) {
        note_failure(shared, &error);
    }
    bool goes_on = !is_stopping(shared);
    pthread_mutex_unlock(&shared->lock);
    return goes_on;
}

static void seat_bots(const GameRunner *runner, Worker *worker, Pairing pairing) {
    for (unsigned seat = 0; seat < PLAYERS; seat++) {
        BotProcess *bot = &worker->bots[seat];
        if (worker->versions[seat] != (int)pairing.versions[seat]) {
            bot_stop(&bot->bot);
            runner->set_up_bot(runner->context, pairing.versions[seat], bot);
            bot->rival = &worker->bots[seat ^ 1];
            worker->versions[seat] = (int)pairing.versions[seat];
        }
    }
}

static void play_pair(Shared *shared, Worker *worker, GamePair *pair) {
    seat_bots(shared->runner, worker, pair->pairing);
    bool goes_on = true;
    for (unsigned second = 0; goes_on && second < 2; second++) {
        goes_on = pair->winners[second] != NOBODY || play_game(shared, worker, pair, second);
    }
    end_work(shared, pair, NULL);
}

static void do_task(Shared *shared, uint32_t task) {
    Schedule *schedule = shared->runner->schedule;
    Error error;
    end_work(shared, NULL, schedule->do_task(schedule, task, &error) ? NULL : &error);
}

static void work(void *context, size_t index) {
    Shared *shared = context;
    CoreClaim core = core_claim((unsigned)index); /* The bots inherit it. */
    Worker worker = {.versions = {NO_VERSION, NO_VERSION}};
    GamePair pair;
    for (NextPair next = take_work(shared, &pair, true); next != NO_PAIR;) {
        if (next == PAIR_READY) {
            play_pair(shared, &worker, &pair);
        } else {
            do_task(shared, pair.task);
        }
        next = take_work(shared, &pair, false);
        if (next != PAIR_READY) {
            /* A bot that is left running could go on using the core. */
            bot_stop(&worker.bots[0].bot);
            bot_stop(&worker.bots[1].bot);
        }
        next = next == NO_PAIR ? take_work(shared, &pair, true) : next;
    }
    bot_game_free(&worker.game);
    core_release(&core);
}

bool run_games(const GameRunner *runner, Error *error) {
    Shared shared = {.runner = runner,
                     .lock = PTHREAD_MUTEX_INITIALIZER,
                     .work_ended = PTHREAD_COND_INITIALIZER};
    ThreadRunner threads = thread_runner(runner->jobs);
    run_tasks(&threads.runner, work, &shared, runner->jobs);
    if (shared.failed) {
        *error = shared.failure;
        return false;
    }
    return !interrupted() || fail(error, ERROR_SYSTEM, "interrupted");
}
