/* The limits on connections and requests. docs/hosting.md has the same table for people. */
#pragma once

enum {
    MAX_HEADER_BYTES = 8192,
    MAX_BODY_BYTES = 4096,
    MAX_UNREAD_BYTES = 64 << 10,  /* What a client may send while it waits for an answer. */
    MAX_UNSENT_BYTES = 256 << 10, /* What a stream may queue for a slow client. */
    /* For a client to read one answer and send its whole next request. */
    REQUEST_SECONDS = 10,
    /* A large request or answer gets one more second for each so many bytes. */
    SLOWEST_BYTES_PER_SECOND = 16 << 10,
    /* Requests that are still arriving are held in memory, before anyone is identified. These limit
     * their total size, on a server that takes large ones. */
    MAX_ARRIVING_BYTES = 256 << 20,
    ARRIVING_BYTES_PER_ADDRESS = 64 << 20,
    HEARTBEAT_SECONDS = 10,

    MAX_CONNECTIONS = 16384,
    CONNECTIONS_PER_ADDRESS = 600,
    STREAMS_PER_ADDRESS = 300,
    MAX_ORIGINS = 8,
};
