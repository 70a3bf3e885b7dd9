/* Every limit of the server. docs/hosting.md has the same table for people. */
#pragma once

enum {
    MAX_HEADER_BYTES = 8192,
    MAX_BODY_BYTES = 4096,
    MAX_UNREAD_BYTES = 64 << 10,  /* Sent by a client ahead of what it has been answered. */
    MAX_UNSENT_BYTES = 256 << 10, /* Of a stream whose client does not keep up. */
    REQUEST_SECONDS = 10,         /* To take one answer and send the whole of the next request. */
    HEARTBEAT_SECONDS = 10,
    LOCK_SECONDS = 5, /* For which a change waits while another process writes. */

    MAX_CONNECTIONS = 16384,
    CONNECTIONS_PER_ADDRESS = 600,
    STREAMS_PER_ADDRESS = 300,
    MATCHES_PER_HOUR = 1000, /* For each address. All of them may come at once. */

    MAX_WEB_BEST_OF = 99,
    MAX_LISTED_MATCHES = 100,
    MAX_ORIGINS = 8,

    MAX_WORKERS = 8,
    MAX_QUEUED_JOBS = 64, /* Of each kind: computer moves, hints and reviews. */
    MAX_BACKLOG = 16384,  /* Of matches whose computer moves wait for a place in that queue. */
};
