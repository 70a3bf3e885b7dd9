/* Reviews of finished games. Each is computed once and cached, and is cancelled if nobody waits for
 * it any more. */
#pragma once

#include "background/pool.h"
#include "coach/review.h"

typedef struct Waiter Waiter;
struct Waiter {
    void *context;
    bool (*has_left)(void *context);
    /* Called once, possibly before reviews_ask returns. If `review` is null, `error` says why. */
    void (*notify)(void *context, const Review *review, bool is_refined, const Error *error);
    Link link;
};

/* The caller sets the pool, and zeroes the rest. */
typedef struct {
    Pool *pool;
    Chain all; /* The most recently requested first. */
} Reviews;

/* The waiter must stay valid until its callback is called. A `quick` review searches far less. If a
 * full one is ready, that is given instead. */
void reviews_ask(Reviews *reviews, uint32_t id, const Record *record, bool quick, Waiter *waiter);

/* Drops the waiters whose clients have disconnected. Call it several times a second. */
void reviews_tick(Reviews *reviews);

/* Call this after the pool has stopped. */
void reviews_close(Reviews *reviews);
