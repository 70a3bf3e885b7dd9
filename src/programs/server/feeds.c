#include "server/feeds.h"

#include "server/limits.h"
#include "system/clock.h"
#include "views/web_match.h"

/* When each seat's player last had the match open, or 0 if they have left. */
typedef struct {
    IdNode node;
    double seen[PLAYERS];
} Presence;

/* A match's channels are in different buckets, so it is safe to end them all during
 * streams_visit. */
static uint64_t channel_of(uint32_t id, unsigned audience) {
    return (uint64_t)id * AUDIENCES + audience;
}

static Text view_for(Feeds *feeds, const WebMatch *web, Audience audience) {
    const StoredMatch *stored = &web->stored;
    const Presence *presence = id_table_find(&feeds->presences, stored->id);
    LiveState live = {.present = {presence && presence->seen[FIRST_SEAT] > 0,
                                  presence && presence->seen[SECOND_SEAT] > 0},
                      .spent = clocks_spent(feeds->clocks, stored, clocks_now(feeds->clocks)),
                      .with_offers = audience != FOR_WATCHERS};
    JsonWriter json = object_writer(COMPACT);
    if (audience == FOR_WHOLE_MATCH) {
        put_web_match(&json, stored->id, &stored->match, &web->seats.lobby);
    } else {
        put_live_match(&json, stored->id, &stored->match, &web->seats.lobby, live);
    }
    return writer_finish(&json);
}

void feeds_publish(Feeds *feeds, const WebMatch *web) {
    Event view = {0};
    for (Audience audience = FOR_FIRST_SEAT; audience < AUDIENCES; audience++) {
        uint64_t channel = channel_of(web->stored.id, audience);
        if (!streams_exist(&feeds->streams, channel)) {
            continue;
        }
        /* The two seats get the same event. */
        if (audience != FOR_SECOND_SEAT || !view.text.data) {
            text_free(&view.text);
            view = event_of(view_for(feeds, web, audience));
        }
        streams_send(&feeds->streams, channel, &view);
    }
    text_free(&view.text);
}

Text feeds_view(Feeds *feeds, const WebMatch *web, Audience audience) {
    Presence *presence = audience < FOR_WATCHERS
                             ? id_table_open(&feeds->presences, web->stored.id, sizeof *presence)
                             : NULL;
    if (presence) {
        bool has_arrived = presence->seen[audience] == 0;
        presence->seen[audience] = clock_seconds();
        if (has_arrived) {
            feeds_publish(feeds, web);
        }
    }
    return view_for(feeds, web, audience);
}

bool feeds_watch(Feeds *feeds, const Exchange *exchange, const WebMatch *web, Audience audience,
                 Error *error) {
    Event view = event_of(feeds_view(feeds, web, audience));
    bool ok = streams_start(&feeds->streams, exchange, channel_of(web->stored.id, audience), &view,
                            error);
    text_free(&view.text);
    return ok;
}

void feeds_end(Feeds *feeds, uint32_t id) {
    for (unsigned audience = 0; audience < AUDIENCES; audience++) {
        streams_end(&feeds->streams, channel_of(id, audience), "deleted");
    }
}

static void reread_match(Feeds *feeds, uint32_t id) {
    WebMatch web = {0};
    Error error;
    if (cache_load(feeds->cache, id, &web, &error)) {
        feeds->on_reread.notify(feeds->on_reread.context, &web);
    } else if (error.kind == ERROR_MISSING) {
        feeds_end(feeds, id);
    }
    web_match_free(&web);
}

static void reread_channel(void *feeds, uint64_t channel) {
    reread_match(feeds, (uint32_t)(channel / AUDIENCES));
}

static void check_presence(void *context, IdNode *node) {
    Feeds *feeds = context;
    Presence *presence = (Presence *)node;
    uint32_t id = node->id;
    double now = clock_seconds();
    bool has_left = false;
    for (unsigned seat = 0; seat < PLAYERS; seat++) {
        double *seen = &presence->seen[seat];
        if (streams_exist(&feeds->streams, channel_of(id, seat))) {
            *seen = now;
        } else if (*seen > 0 && now - *seen > ABSENCE_SECONDS) {
            *seen = 0;
            has_left = true;
        }
    }
    if (presence->seen[FIRST_SEAT] == 0 && presence->seen[SECOND_SEAT] == 0) {
        id_table_remove(node);
    }
    for (unsigned audience = 0; has_left && audience < FOR_WHOLE_MATCH; audience++) {
        if (streams_exist(&feeds->streams, channel_of(id, audience))) {
            reread_match(feeds, id);
            return;
        }
    }
}

void feeds_tick(Feeds *feeds) {
    id_table_visit(&feeds->presences, check_presence, feeds);
}

static void reread_bucket(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
    Feeds *feeds = context;
    streams_visit(&feeds->streams, feeds->next_bucket++, reread_channel, feeds);
    if (--feeds->buckets_to_reread > 0) {
        event_add(feeds->reread, &(struct timeval){0});
    }
}

void feeds_reread(Feeds *feeds) {
    feeds->buckets_to_reread = CHANNEL_BUCKETS;
    event_add(feeds->reread, &(struct timeval){0});
}

bool feeds_open(Feeds *feeds, struct event_base *loop, Clocks *clocks, MatchListener on_reread) {
    *feeds = (Feeds){.cache = clocks->cache,
                     .clocks = clocks,
                     .on_reread = on_reread,
                     .reread = evtimer_new(loop, reread_bucket, feeds)};
    return feeds->reread != NULL;
}

void feeds_close(Feeds *feeds) {
    id_table_clear(&feeds->presences);
    if (feeds->reread) {
        event_free(feeds->reread);
    }
}
