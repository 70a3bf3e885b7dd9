/* The limits on matches and searches. docs/hosting.md has the same table for people. */
#pragma once

enum {
    LOCK_SECONDS = 5,        /* How long a change waits while another process writes. */
    MATCHES_PER_HOUR = 1000, /* For each address. All of them may come at once. */
    MAX_LISTED_MATCHES = 100,
    MAX_QR_BYTES = 400,

    ABSENCE_SECONDS = 5, /* A player counts as away this long after their last stream or poll. */
    CACHED_REVIEWS = 256,

    MAX_BACKLOG = 16384, /* Matches whose computer moves wait for a place in the pool's queue. */
};
