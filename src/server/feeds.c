#include "server/feeds.h"

#include "server/views.h"

static Text match_text(const WebMatch *web) {
    JsonWriter json = object_writer(COMPACT);
    put_web_match(&json, web);
    return writer_finish(&json);
}

bool feeds_watch(Feeds *feeds, const Exchange *exchange, const WebMatch *web, Error *error) {
    Text data = match_text(web);
    bool ok = streams_start(&feeds->streams, exchange, web->stored.id, &data, error);
    text_free(&data);
    return ok;
}

void feeds_publish(Feeds *feeds, const WebMatch *web) {
    if (streams_exist(&feeds->streams, web->stored.id)) {
        Text data = match_text(web);
        streams_send(&feeds->streams, web->stored.id, &data);
        text_free(&data);
    }
}

void feeds_end(Feeds *feeds, uint32_t id) {
    streams_end(&feeds->streams, id, "deleted");
}

static void reread_match(void *context, uint32_t id) {
    Feeds *feeds = context;
    WebMatch web = {0};
    Error error;
    if (referee_load_web(feeds->store, id, &web, &error)) {
        feeds->on_reread.hear(feeds->on_reread.context, &web);
    } else if (error.kind == ERROR_MISSING) {
        feeds_end(feeds, id);
    }
    web_match_free(&web);
}

static void reread_bucket(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
    Feeds *feeds = context;
    streams_visit(&feeds->streams, feeds->next_bucket++, reread_match, feeds);
    if (--feeds->buckets_to_reread > 0) {
        event_add(feeds->reread, &(struct timeval){0});
    }
}

void feeds_reread(Feeds *feeds) {
    feeds->buckets_to_reread = CHANNEL_BUCKETS;
    event_add(feeds->reread, &(struct timeval){0});
}

bool feeds_open(Feeds *feeds, struct event_base *loop, Store *store, MatchListener on_reread) {
    *feeds = (Feeds){
        .store = store, .on_reread = on_reread, .reread = evtimer_new(loop, reread_bucket, feeds)};
    return feeds->reread != NULL;
}

void feeds_close(Feeds *feeds) {
    if (feeds->reread) {
        event_free(feeds->reread);
    }
}
