/* The limits on matches and searches. docs/hosting.md has the same table for people. */
#pragma once

enum {
    LOCK_SECONDS = 5,        /* For which a change waits while another process writes. */
    MATCHES_PER_HOUR = 1000, /* For each address. All of them may come at once. */
    MAX_LISTED_MATCHES = 100,
    MAX_QR_BYTES = 400,

    ABSENCE_SECONDS = 5, /* Without a stream or a look, after which a player counts as away. */
    KEPT_REVIEWS = 256,

    MAX_WORKERS = 8,
    MAX_QUEUED_JOBS = 64, /* Of each kind: computer moves, hints, and quick and full reviews. */
    MAX_BACKLOG = 16384,  /* Of matches whose computer moves wait for a place in that queue. */
};
