/* The limits on connections and requests. docs/hosting.md has the same table for people. */
#pragma once

enum {
    MAX_HEADER_BYTES = 8192,
    MAX_BODY_BYTES = 4096,
    MAX_UNREAD_BYTES = 64 << 10,  /* Sent by a client ahead of what it has been answered. */
    MAX_UNSENT_BYTES = 256 << 10, /* Of a stream whose client does not keep up. */
    REQUEST_SECONDS = 10,         /* To take one answer and send the whole of the next request. */
    HEARTBEAT_SECONDS = 10,

    MAX_CONNECTIONS = 16384,
    CONNECTIONS_PER_ADDRESS = 600,
    STREAMS_PER_ADDRESS = 300,
    MAX_ORIGINS = 8,
};
