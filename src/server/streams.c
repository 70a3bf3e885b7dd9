#include "server/streams.h"

#include "server/state.h"
#include "server/views.h"
#include "system/clock.h"
#include "json/build.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <stdlib.h>

typedef struct Channel {
    uint32_t id;
    uint64_t last_heard; /* A hash of the last event. */
    LIST_HEAD(, Stream) streams;
    LIST_ENTRY(Channel) link;
} Channel;

struct Stream {
    Channel *channel;
    Connection *connection;
    struct evhttp_request *http;
    Visitor *visitor;
    double next_heartbeat;
    LIST_ENTRY(Stream) link;
};

static struct Channels *bucket_of(Server *server, uint32_t id) {
    return &server->streams.buckets[id % CHANNEL_BUCKETS];
}

static Channel *find_channel(Server *server, uint32_t id) {
    Channel *channel = LIST_FIRST(bucket_of(server, id));
    while (channel && channel->id != id) {
        channel = LIST_NEXT(channel, link);
    }
    return channel;
}

/* A client that cannot be told is cut off. It will reconnect, and then hears the present state. */
static void send_event(Stream *stream, Span event) {
    size_t unsent = evbuffer_get_length(bufferevent_get_output(stream->connection->socket));
    struct evbuffer *chunk = evhttp_request_get_output_buffer(stream->http);
    if (event.length == 0 || unsent > MAX_UNSENT_BYTES ||
        evbuffer_add(chunk, event.start, event.length) != 0) {
        connection_cut(stream->connection);
    } else {
        evhttp_send_reply_chunk(stream->http, chunk);
    }
}

/* The event is built in `text`, and is empty if memory runs out. */
static Span match_event(const WebMatch *web, Text *text) {
    text_add(text, "data: ");
    write_json(web_match_json(web), false, text);
    text_add(text, "\n\n");
    return (Span){text_string(text), text->status == UB_OK ? text->length : 0};
}

static void broadcast(Channel *channel, Span event) {
    uint64_t hash = span_hash(event);
    if (hash == channel->last_heard) {
        return;
    }
    channel->last_heard = hash;
    for (Stream *stream = LIST_FIRST(&channel->streams); stream; stream = LIST_NEXT(stream, link)) {
        send_event(stream, event);
    }
}

void streams_publish(Server *server, const WebMatch *web) {
    Channel *channel = find_channel(server, web->match.score->id);
    if (channel) {
        Text text = {0};
        broadcast(channel, match_event(web, &text));
        text_free(&text);
    }
}

void stream_keep_alive(Stream *stream, double now) {
    if (now >= stream->next_heartbeat) {
        stream->next_heartbeat = now + HEARTBEAT_SECONDS;
        send_event(stream, span_of("event: ping\ndata: {}\n\n"));
    }
}

/* Releases the stream, and its channel if it was the last. Returns its request. */
static struct evhttp_request *leave(Stream *stream) {
    struct evhttp_request *http = stream->http;
    LIST_REMOVE(stream, link);
    if (LIST_EMPTY(&stream->channel->streams)) {
        LIST_REMOVE(stream->channel, link);
        free(stream->channel);
    }
    stream->connection->server->streams.count--;
    stream->connection->stream = NULL;
    stream->visitor->streams--;
    free(stream);
    return http;
}

/* When it is the client that left, libevent has already let go of the request. */
void stream_lost(Stream *stream) {
    struct evhttp_request *http = leave(stream);
    if (!evhttp_request_get_connection(http)) {
        evhttp_send_reply_end(http);
    }
}

void streams_end(Server *server, uint32_t id) {
    Channel *channel = find_channel(server, id);
    Stream *next = channel ? LIST_FIRST(&channel->streams) : NULL;
    while (next) {
        Stream *stream = next;
        next = LIST_NEXT(stream, link);
        send_event(stream, span_of("event: deleted\ndata: {}\n\n"));
        connection_await_request(stream->connection);
        evhttp_send_reply_end(leave(stream));
    }
}

/* Streams may not take every connection, or nobody could move. */
static bool check_room(Request *request, Error *error) {
    const Server *server = request->server;
    if (server->streams.count >= server->connections.limit - server->connections.limit / 4) {
        return reject(request, HTTP_SERVUNAVAIL, error, "the server has too many open streams");
    }
    return request->visitor == &server->visitors.this_machine ||
           request->visitor->streams < STREAMS_PER_ADDRESS ||
           reject(request, HTTP_TOO_MANY, error, "your address already has %d open streams",
                  STREAMS_PER_ADDRESS);
}

static Channel *open_channel(Server *server, uint32_t id) {
    Channel *channel = find_channel(server, id);
    if (!channel && (channel = calloc(1, sizeof *channel))) {
        channel->id = id;
        LIST_INSERT_HEAD(bucket_of(server, id), channel, link);
    }
    return channel;
}

static void tune_socket(struct bufferevent *socket) {
    /* Or the kernel would hold megabytes for a client that has stopped reading. */
    setsockopt(bufferevent_getfd(socket), SOL_SOCKET, SO_SNDBUF, &(int){MAX_UNSENT_BYTES / 4},
               sizeof(int));
    bufferevent_enable(socket, EV_READ); /* To notice the client leaving. */
}

static void start_stream(Request *request, Channel *channel, Stream *stream) {
    *stream = (Stream){.channel = channel,
                       .connection = connection_of(request->server, request->http),
                       .http = request->http,
                       .visitor = request->visitor,
                       .next_heartbeat = clock_seconds() + HEARTBEAT_SECONDS};
    LIST_INSERT_HEAD(&channel->streams, stream, link);
    request->server->streams.count++;
    stream->connection->stream = stream;
    stream->visitor->streams++;
    reply_header(request, "Content-Type", "text/event-stream");
    reply_header(request, "X-Accel-Buffering", "no"); /* Or nginx would hold events back. */
    reply_header(request, "Connection", "close");
    evhttp_send_reply_start(stream->http, HTTP_OK, NULL);
    tune_socket(stream->connection->socket);
}

bool handle_events(Request *request, Error *error) {
    if (!check_room(request, error)) {
        return false;
    }
    Stream *stream = malloc(sizeof *stream);
    Channel *channel = stream ? open_channel(request->server, request->id) : NULL;
    if (!channel) {
        free(stream);
        return fail_no_memory(error);
    }
    Span event = match_event(&request->web, &request->reply);
    broadcast(channel, event); /* The others may not yet have heard of another process's change. */
    start_stream(request, channel, stream);
    send_event(stream, event);
    computers_consider(request->server, &request->web.match);
    request->fate = FATE_STREAM;
    return true;
}

static void recheck_match(Server *server, uint32_t id) {
    WebMatch web = {0};
    Error error;
    if (referee_load_web(server->store, id, &web, &error)) {
        streams_publish(server, &web);
        computers_consider(server, &web.match);
    } else if (error.kind == ERROR_MISSING) {
        streams_end(server, id);
    }
    match_free(&web.match);
}

static void recheck_bucket(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
    Server *server = context;
    Streams *streams = &server->streams;
    Channel *next = LIST_FIRST(bucket_of(server, streams->next_bucket++));
    while (next) {
        uint32_t id = next->id;
        next = LIST_NEXT(next, link);
        recheck_match(server, id);
    }
    if (--streams->buckets_to_recheck > 0) {
        event_add(streams->recheck, &(struct timeval){0});
    }
}

void streams_recheck(Server *server) {
    server->streams.buckets_to_recheck = CHANNEL_BUCKETS;
    event_add(server->streams.recheck, &(struct timeval){0});
}

bool streams_open(Server *server) {
    server->streams.recheck = evtimer_new(server->loop, recheck_bucket, server);
    return server->streams.recheck != NULL;
}
