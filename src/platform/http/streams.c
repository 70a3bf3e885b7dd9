#include "http/streams.h"

#include "http/limits.h"
#include "system/clock.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <stdlib.h>
#include <string.h>

typedef struct Stream Stream;

typedef struct Channel {
    Streams *all;
    uint64_t id;
    uint64_t last_sent; /* The fingerprint of the last event sent. */
    Chain streams;
    Link link;
} Channel;

struct Stream {
    Channel *channel;
    Connection *connection;
    Exchange exchange;
    double next_heartbeat;
    Link link;
};

static Channel *find_channel(const Streams *streams, uint64_t id) {
    Channel *channel = chain_first(&streams->buckets[id % CHANNEL_BUCKETS]);
    while (channel && channel->id != id) {
        channel = link_next(&channel->link);
    }
    return channel;
}

bool streams_exist(const Streams *streams, uint64_t id) {
    return find_channel(streams, id) != NULL;
}

/* If the event cannot be queued, the client is disconnected. It will reconnect, and then gets the
 * present state. */
static void send_event(Stream *stream, const Text *event) {
    size_t unsent = evbuffer_get_length(bufferevent_get_output(stream->connection->socket));
    struct evbuffer *chunk = evhttp_request_get_output_buffer(stream->exchange.request);
    if (event->status != UB_OK || unsent > MAX_UNSENT_BYTES ||
        evbuffer_add(chunk, event->data, event->length) != 0) {
        connection_close_later(stream->connection);
    } else {
        evhttp_send_reply_chunk(stream->exchange.request, chunk);
    }
}

static void send_named(Stream *stream, const char *name) {
    Text event = {0};
    text_addf(&event, "event: %s\ndata: {}\n\n", name);
    send_event(stream, &event);
    text_free(&event);
}

/* This hashes eight bytes at a time for speed, since every move makes a long event. */
static uint64_t fingerprint(const Text *data) {
    uint64_t hash = data->length;
    size_t at = 0;
    for (uint64_t word = 0; at + sizeof word <= data->length; at += sizeof word) {
        memcpy(&word, data->data + at, sizeof word);
        hash = (hash ^ word ^ hash >> 32) * 0x9E3779B97F4A7C15U;
    }
    return hash ^ span_hash((Span){text_string(data) + at, data->length - at});
}

Event event_of(Text data) {
    Event event = {.text.status = data.status, .fingerprint = fingerprint(&data)};
    text_reserve(&event.text, data.length + sizeof "data: \n\n");
    text_add(&event.text, "data: ");
    text_add_bytes(&event.text, text_string(&data), data.length);
    text_add(&event.text, "\n\n");
    text_free(&data);
    return event;
}

void streams_send(Streams *streams, uint64_t id, const Event *event) {
    Channel *channel = find_channel(streams, id);
    if (!channel || channel->last_sent == event->fingerprint) {
        return;
    }
    channel->last_sent = event->fingerprint;
    for (Stream *stream = chain_first(&channel->streams); stream;
         stream = link_next(&stream->link)) {
        send_event(stream, &event->text);
    }
}

static void keep_alive(void *context, double now) {
    Stream *stream = context;
    if (now >= stream->next_heartbeat) {
        stream->next_heartbeat = now + HEARTBEAT_SECONDS;
        send_named(stream, "ping");
    }
}

/* Frees the stream, and its channel if that has no other stream. Returns the stream's request. */
static struct evhttp_request *leave(Stream *stream) {
    struct evhttp_request *request = stream->exchange.request;
    Channel *channel = stream->channel;
    channel->all->count--;
    link_remove(&stream->link);
    if (!chain_first(&channel->streams)) {
        link_remove(&channel->link);
        free(channel);
    }
    stream->connection->owner = (ConnectionOwner){0};
    stream->exchange.visitor->streams--;
    free(stream);
    return request;
}

/* If the client disconnected, libevent has already detached the request from its connection. */
static void lose(void *stream) {
    struct evhttp_request *request = leave(stream);
    if (!evhttp_request_get_connection(request)) {
        evhttp_send_reply_end(request);
    }
}

void streams_end(Streams *streams, uint64_t id, const char *event) {
    Channel *channel = find_channel(streams, id);
    Stream *next = channel ? chain_first(&channel->streams) : NULL;
    while (next) {
        Stream *stream = next;
        next = link_next(&stream->link);
        send_named(stream, event);
        connection_await_request(stream->connection, 0);
        evhttp_send_reply_end(leave(stream));
    }
}

void streams_visit(Streams *streams, unsigned bucket, void (*visit)(void *context, uint64_t id),
                   void *context) {
    Channel *next = chain_first(&streams->buckets[bucket % CHANNEL_BUCKETS]);
    while (next) {
        uint64_t id = next->id;
        next = link_next(&next->link);
        visit(context, id);
    }
}

/* Streams must leave some connections free, or nobody could send a move. */
static bool check_room(const Streams *streams, const Exchange *exchange, Error *error) {
    const Connections *connections = exchange->connections;
    if (streams->count >= connections->limit - connections->limit / 4) {
        return fail(error, ERROR_BUSY, "the server has too many open streams");
    }
    return exchange->visitor == &connections->visitors.this_machine ||
           exchange->visitor->streams < STREAMS_PER_ADDRESS ||
           fail(error, ERROR_TOO_MANY, "your address already has %d open streams",
                STREAMS_PER_ADDRESS);
}

static Channel *open_channel(Streams *streams, uint64_t id) {
    Channel *channel = find_channel(streams, id);
    if (!channel && (channel = calloc(1, sizeof *channel))) {
        channel->all = streams;
        channel->id = id;
        chain_prepend(&streams->buckets[id % CHANNEL_BUCKETS], &channel->link, channel);
    }
    return channel;
}

static void tune_socket(struct bufferevent *socket) {
    /* Otherwise the kernel would buffer megabytes for a client that has stopped reading. */
    setsockopt(bufferevent_getfd(socket), SOL_SOCKET, SO_SNDBUF, &(int){MAX_UNSENT_BYTES / 4},
               sizeof(int));
    bufferevent_enable(socket, EV_READ); /* Reading lets us notice a disconnection. */
}

static void join(Channel *channel, const Exchange *exchange, Stream *stream) {
    *stream = (Stream){.channel = channel,
                       .connection = connection_of(exchange->connections, exchange->request),
                       .exchange = *exchange,
                       .next_heartbeat = clock_seconds() + HEARTBEAT_SECONDS};
    chain_prepend(&channel->streams, &stream->link, stream);
    channel->all->count++;
    stream->connection->owner = (ConnectionOwner){keep_alive, lose, stream};
    exchange->visitor->streams++;
    exchange_set_header(exchange, "Content-Type", "text/event-stream");
    exchange_set_header(exchange, "X-Accel-Buffering", "no"); /* Otherwise nginx buffers events. */
    exchange_set_header(exchange, "Connection", "close");
    evhttp_send_reply_start(exchange->request, STATUS_OK, NULL);
    tune_socket(stream->connection->socket);
}

bool streams_start(Streams *streams, const Exchange *exchange, uint64_t id, const Event *event,
                   Error *error) {
    if (!check_room(streams, exchange, error)) {
        return false;
    }
    Stream *stream = malloc(sizeof *stream);
    Channel *channel = stream ? open_channel(streams, id) : NULL;
    if (!channel) {
        free(stream);
        return fail_no_memory(error);
    }
    if (!chain_first(&channel->streams)) {
        channel->last_sent = event->fingerprint;
    }
    join(channel, exchange, stream);
    send_event(stream, &event->text);
    return true;
}
