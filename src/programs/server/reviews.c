#include "server/reviews.h"

#include "server/limits.h"

#include <stdlib.h>

typedef struct KeptReview {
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
} KeptReview;

/* The games themselves are compared, because restoring a backup can put a different game under the
 * same id. */
static KeptReview *find(const Reviews *reviews, uint32_t id, const Record *record, JobKind kind) {
    KeptReview *kept = chain_first(&reviews->all);
    while (kept && (kept->id != id || kept->job.kind != kind || kept->job.is_cancelled ||
                    !records_same_game(&kept->record, record))) {
        kept = link_next(&kept->link);
    }
    return kept;
}

static void forget(KeptReview *kept) {
    link_remove(&kept->link);
    free(kept);
}

static void tell(const KeptReview *kept, Waiter *waiter) {
    waiter->hear(waiter->context, kept->is_ready ? &kept->review : NULL,
                 kept->job.kind == JOB_REVIEW, &kept->error);
}

static void work(void *context, Computer *computer, Progress progress) {
    KeptReview *kept = context;
    if (computer_prepare(computer, &kept->rules, &kept->error)) {
        Coach coach =
            review_coach(computer->search, computer->network,
                         kept->job.kind == JOB_REVIEW ? NODES_PER_REVIEW : NODES_PER_QUICK_REVIEW);
        kept->is_made = review_game(&coach, &kept->record, progress, &kept->review, &kept->error);
    }
}

static void finish(void *context, bool stopped) {
    KeptReview *kept = context;
    kept->is_ready = kept->is_made;
    if (stopped) {
        error_set(&kept->error, ERROR_BUSY, "the server is stopping");
    }
    for (Waiter *waiter = chain_first(&kept->waiters); waiter;
         waiter = chain_first(&kept->waiters)) {
        link_remove(&waiter->link);
        tell(kept, waiter);
    }
    if (!kept->is_ready || kept->job.is_cancelled) {
        forget(kept);
    }
}

static void drop_those_who_left(Reviews *reviews, KeptReview *kept) {
    Error error;
    error_set(&error, ERROR_BUSY, "the request was given up");
    for (Waiter *next = chain_first(&kept->waiters); next;) {
        Waiter *waiter = next;
        next = link_next(&waiter->link);
        if (waiter->has_left(waiter->context)) {
            link_remove(&waiter->link);
            waiter->hear(waiter->context, NULL, false, &error);
        }
    }
    if (!chain_first(&kept->waiters)) {
        pool_cancel(reviews->pool, &kept->job);
    }
}

void reviews_tick(Reviews *reviews) {
    unsigned ready = 0;
    for (KeptReview *next = chain_first(&reviews->all); next;) {
        KeptReview *kept = next;
        next = link_next(&kept->link);
        if (kept->is_ready && ++ready > KEPT_REVIEWS) {
            forget(kept);
        } else if (chain_first(&kept->waiters)) {
            drop_those_who_left(reviews, kept);
        }
    }
}

/* Null if there is no room. */
static KeptReview *start(Reviews *reviews, uint32_t id, const Record *record, JobKind kind) {
    KeptReview *kept = calloc(1, sizeof *kept);
    if (!kept) {
        return NULL;
    }
    kept->id = id;
    kept->rules = *record->rules;
    kept->record = *record;
    kept->record.rules = &kept->rules;
    kept->record.times = NULL;
    kept->job = (Job){.kind = kind, .context = kept, .work = work, .finish = finish};
    reviews_tick(reviews); /* Cancel the reviews that nobody waits for, to make room. */
    if (!pool_submit(reviews->pool, &kept->job)) {
        free(kept);
        return NULL;
    }
    chain_prepend(&reviews->all, &kept->link, kept);
    return kept;
}

void reviews_ask(Reviews *reviews, uint32_t id, const Record *record, bool quick, Waiter *waiter) {
    JobKind kind = quick ? JOB_QUICK_REVIEW : JOB_REVIEW;
    KeptReview *kept = find(reviews, id, record, JOB_REVIEW);
    kept = quick && !(kept && kept->is_ready) ? find(reviews, id, record, kind) : kept;
    kept = kept ? kept : start(reviews, id, record, kind);
    if (!kept) {
        Error error;
        error_set(&error, ERROR_BUSY, "too many reviews are waiting; try again shortly");
        waiter->hear(waiter->context, NULL, false, &error);
    } else if (kept->is_ready) {
        link_remove(&kept->link);
        chain_prepend(&reviews->all, &kept->link, kept);
        tell(kept, waiter);
    } else {
        chain_prepend(&kept->waiters, &waiter->link, waiter);
    }
}

void reviews_close(Reviews *reviews) {
    for (KeptReview *next = chain_first(&reviews->all); next;) {
        KeptReview *kept = next;
        next = link_next(&kept->link);
        free(kept);
    }
    reviews->all = (Chain){0};
}
