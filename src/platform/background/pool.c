#include "background/pool.h"

#include "system/descriptors.h"
#include "system/threads.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

struct Pool {
    pthread_mutex_t lock; /* Guards the queues and their counts. */
    pthread_cond_t has_work;
    Chain waiting[JOB_KINDS];
    unsigned waiting_count[JOB_KINDS];
    Chain done;
    unsigned free_for_advice; /* Hints and reviews leave one worker free for moves. */
    atomic_bool stopped;

    pthread_t workers[MAX_WORKERS];
    unsigned worker_count;
    int wake_pipe[2]; /* A pipe, by which workers wake the event loop. */
    struct event *wake;
};

static Job *take_most_urgent(Pool *pool) {
    unsigned kinds = pool->free_for_advice > 0 ? JOB_KINDS : JOB_MOVE + 1;
    for (unsigned kind = 0; kind < kinds; kind++) {
        if (pool->waiting_count[kind] > 0) {
            pool->waiting_count[kind]--;
            pool->free_for_advice -= kind != JOB_MOVE;
            return chain_take_first(&pool->waiting[kind]);
        }
    }
    return NULL;
}

/* Null once the pool has stopped. */
static Job *wait_for_job(Pool *pool) {
    Job *job = NULL;
    pthread_mutex_lock(&pool->lock);
    while (!pool->stopped && !(job = take_most_urgent(pool))) {
        pthread_cond_wait(&pool->has_work, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
    return job;
}

static void wake_loop(const Pool *pool) {
    ssize_t written = write(pool->wake_pipe[1], "", 1);
    (void)written; /* A full pipe will wake the loop anyway. */
}

static void hand_back(Pool *pool, Job *job) {
    pthread_mutex_lock(&pool->lock);
    pool->free_for_advice += job->kind != JOB_MOVE;
    chain_append(&pool->done, &job->link, job);
    pthread_cond_signal(&pool->has_work);
    pthread_mutex_unlock(&pool->lock);
    wake_loop(pool);
}

static bool is_running(void *context, double done) {
    (void)done;
    const Job *job = context;
    return !job->pool->stopped && !job->is_cancelled;
}

static void *run_worker(void *pool) {
    Computer computer = {0};
    for (Job *job = wait_for_job(pool); job; job = wait_for_job(pool)) {
        job->work(job->context, &computer, (Progress){is_running, job});
        hand_back(pool, job);
    }
    computer_free(&computer);
    return NULL;
}

static Job *take_locked(Pool *pool, Chain *jobs) {
    pthread_mutex_lock(&pool->lock);
    Job *job = chain_take_first(jobs);
    pthread_mutex_unlock(&pool->lock);
    return job;
}

static void finish_all(Pool *pool, Chain *jobs) {
    Chain taken = {0};
    for (Job *job = NULL; (job = take_locked(pool, jobs));) {
        chain_append(&taken, &job->link, job);
    }
    for (Job *job = NULL; (job = chain_take_first(&taken));) {
        job->finish(job->context, pool->stopped);
    }
}

static void on_wake(evutil_socket_t wake_pipe, short what, void *context) {
    (void)what;
    Pool *pool = context;
    char bytes[256];
    if (read(wake_pipe, bytes, sizeof bytes) > 0) {
        finish_all(pool, &pool->done);
    }
}

static bool open_wake_pipe(Pool *pool, struct event_base *loop) {
    if (!open_pipe(pool->wake_pipe) || evutil_make_socket_nonblocking(pool->wake_pipe[0]) != 0 ||
        evutil_make_socket_nonblocking(pool->wake_pipe[1]) != 0) {
        return false;
    }
    pool->wake = event_new(loop, pool->wake_pipe[0], EV_READ | EV_PERSIST, on_wake, pool);
    return pool->wake && event_add(pool->wake, NULL) == 0;
}

static bool start_workers(Pool *pool) {
    unsigned wanted = core_count() < MAX_WORKERS ? core_count() + 1 : MAX_WORKERS;
    pool->free_for_advice = wanted - 1;
    while (pool->worker_count < wanted &&
           thread_start(&pool->workers[pool->worker_count], run_worker, pool)) {
        pool->worker_count++;
    }
    return pool->worker_count == wanted;
}

Pool *pool_open(struct event_base *loop, Error *error) {
    Pool *pool = calloc(1, sizeof *pool);
    if (pool) {
        pthread_mutex_init(&pool->lock, NULL);
        pthread_cond_init(&pool->has_work, NULL);
        pool->wake_pipe[0] = pool->wake_pipe[1] = -1;
    }
    if (pool && open_wake_pipe(pool, loop) && start_workers(pool)) {
        return pool;
    }
    pool_close(pool);
    error_set(error, ERROR_SYSTEM, "cannot start the threads for the computer player");
    return NULL;
}

bool pool_submit(Pool *pool, Job *job) {
    pthread_mutex_lock(&pool->lock);
    bool room = !pool->stopped && pool->waiting_count[job->kind] < MAX_QUEUED_JOBS;
    if (room) {
        job->pool = pool;
        chain_append(&pool->waiting[job->kind], &job->link, job);
        pool->waiting_count[job->kind]++;
        pthread_cond_signal(&pool->has_work);
    }
    pthread_mutex_unlock(&pool->lock);
    return room;
}

void pool_cancel(Pool *pool, Job *job) {
    job->is_cancelled = true;
    pthread_mutex_lock(&pool->lock);
    if (job->link.chain == &pool->waiting[job->kind]) {
        link_remove(&job->link);
        pool->waiting_count[job->kind]--;
        chain_append(&pool->done, &job->link, job);
    }
    pthread_mutex_unlock(&pool->lock);
    wake_loop(pool);
}

void pool_stop(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->stopped = true;
    pthread_cond_broadcast(&pool->has_work);
    pthread_mutex_unlock(&pool->lock);
    while (pool->worker_count > 0) {
        pthread_join(pool->workers[--pool->worker_count], NULL);
    }
    finish_all(pool, &pool->done);
    for (unsigned kind = 0; kind < JOB_KINDS; kind++) {
        finish_all(pool, &pool->waiting[kind]);
    }
}

void pool_close(Pool *pool) {
    if (!pool) {
        return;
    }
    pool_stop(pool);
    if (pool->wake) {
        event_free(pool->wake);
    }
    close(pool->wake_pipe[0]);
    close(pool->wake_pipe[1]);
    pthread_cond_destroy(&pool->has_work);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}
