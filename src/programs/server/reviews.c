#include "server/reviews.h"

#include "server/limits.h"

#include <stdlib.h>

typedef struct CachedReview {
    uint32_t id;
    Rules rules;
    Record record;
    /* Only the worker touches this, `review` and `error` until the job is finished. */
    bool is_made;
    Review review;
    Error error;
    bool is_ready;
    Job job;
    Chain waiters;
    Link link;
} CachedReview;

/* The games themselves are compared, because restoring a backup can put a different game under the
 * same id. */
static CachedReview *find(const Reviews *reviews, uint32_t id, const Record *record, JobKind kind) {
    CachedReview *cached = chain_first(&reviews->all);
    while (cached && (cached->id != id || cached->job.kind != kind || cached->job.is_cancelled ||
                      !records_same_game(&cached->record, record))) {
        cached = link_next(&cached->link);
    }
    return cached;
}

static void forget(CachedReview *cached) {
    link_remove(&cached->link);
    free(cached);
}

static void tell(const CachedReview *cached, Waiter *waiter) {
    waiter->notify(waiter->context, cached->is_ready ? &cached->review : NULL,
                   cached->job.kind == JOB_REVIEW, &cached->error);
}

static void work(void *context, Computer *computer, Progress progress) {
    CachedReview *cached = context;
    if (computer_prepare(computer, &cached->rules, &cached->error)) {
        Coach coach = review_coach(computer->search, computer->network,
                                   cached->job.kind == JOB_REVIEW ? NODES_PER_REVIEW
                                                                  : NODES_PER_QUICK_REVIEW);
        cached->is_made =
            review_game(&coach, &cached->record, progress, &cached->review, &cached->error);
    }
}

static void finish(void *context, bool stopped) {
    CachedReview *cached = context;
    cached->is_ready = cached->is_made;
    if (stopped) {
        error_set(&cached->error, ERROR_BUSY, "the server is stopping");
    }
    for (Waiter *waiter = chain_first(&cached->waiters); waiter;
         waiter = chain_first(&cached->waiters)) {
        link_remove(&waiter->link);
        tell(cached, waiter);
    }
    if (!cached->is_ready || cached->job.is_cancelled) {
        forget(cached);
    }
}

static void drop_those_who_left(Reviews *reviews, CachedReview *cached) {
    Error error;
    error_set(&error, ERROR_BUSY, "the request was given up");
    for (Waiter *next = chain_first(&cached->waiters); next;) {
        Waiter *waiter = next;
        next = link_next(&waiter->link);
        if (waiter->has_left(waiter->context)) {
            link_remove(&waiter->link);
            waiter->notify(waiter->context, NULL, false, &error);
        }
    }
    if (!chain_first(&cached->waiters)) {
        pool_cancel(reviews->pool, &cached->job);
    }
}

void reviews_tick(Reviews *reviews) {
    unsigned ready = 0;
    for (CachedReview *next = chain_first(&reviews->all); next;) {
        CachedReview *cached = next;
        next = link_next(&cached->link);
        if (cached->is_ready && ++ready > CACHED_REVIEWS) {
            forget(cached);
        } else if (chain_first(&cached->waiters)) {
            drop_those_who_left(reviews, cached);
        }
    }
}

/* Null if there is no room. */
static CachedReview *start(Reviews *reviews, uint32_t id, const Record *record, JobKind kind) {
    CachedReview *cached = calloc(1, sizeof *cached);
    if (!cached) {
        return NULL;
    }
    cached->id = id;
    cached->rules = *record->rules;
    cached->record = *record;
    cached->record.rules = &cached->rules;
    cached->record.times = NULL;
    cached->job = (Job){.kind = kind, .context = cached, .work = work, .finish = finish};
    reviews_tick(reviews); /* Cancel the reviews that nobody waits for, to make room. */
    if (!pool_submit(reviews->pool, &cached->job)) {
        free(cached);
        return NULL;
    }
    chain_prepend(&reviews->all, &cached->link, cached);
    return cached;
}

void reviews_ask(Reviews *reviews, uint32_t id, const Record *record, bool quick, Waiter *waiter) {
    JobKind kind = quick ? JOB_QUICK_REVIEW : JOB_REVIEW;
    CachedReview *cached = find(reviews, id, record, JOB_REVIEW);
    cached = quick && !(cached && cached->is_ready) ? find(reviews, id, record, kind) : cached;
    cached = cached ? cached : start(reviews, id, record, kind);
    if (!cached) {
        Error error;
        error_set(&error, ERROR_BUSY, "too many reviews are waiting; try again shortly");
        waiter->notify(waiter->context, NULL, false, &error);
    } else if (cached->is_ready) {
        link_remove(&cached->link);
        chain_prepend(&reviews->all, &cached->link, cached);
        tell(cached, waiter);
    } else {
        chain_prepend(&cached->waiters, &waiter->link, waiter);
    }
}

void reviews_close(Reviews *reviews) {
    for (CachedReview *next = chain_first(&reviews->all); next;) {
        CachedReview *cached = next;
        next = link_next(&cached->link);
        free(cached);
    }
    reviews->all = (Chain){0};
}
