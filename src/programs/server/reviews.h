/* Reviews of finished games: each is worked out once, kept, and given up if nobody waits for it. */
#pragma once

#include "coach/review.h"
#include "server/pool.h"

typedef struct Waiter Waiter;
struct Waiter {
    void *context;
    bool (*has_left)(void *context);
    /* Called once, maybe at once. If `review` is null, `error` says why. */
    void (*hear)(void *context, const Review *review, bool is_refined, const Error *error);
    Link link;
};

/* Set the pool; the rest starts as zero. */
typedef struct {
    Pool *pool;
    Chain all; /* The latest to be asked for first. */
} Reviews;

/* Borrows the waiter until it hears. A `quick` review searches far less, and is given only until
 * there is a full one. */
void reviews_ask(Reviews *reviews, uint32_t id, const Record *record, bool quick, Waiter *waiter);

/* Lets go of the waiters who have left. Call it several times a second. */
void reviews_tick(Reviews *reviews);

/* After the pool has stopped. */
void reviews_close(Reviews *reviews);
