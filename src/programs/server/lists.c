/* The routes that read many matches. */
#include "server/handlers.h"
#include "server/tokens.h"
#include "service/counted_games.h"
#include "system/clock.h"
#include "views/match.h"
#include "views/practice.h"
#include "views/web_match.h"

#include <stdlib.h>

/* After this many seconds of work on a long list, other requests get a turn. */
static const double longest_slice = 0.004;

typedef enum { LIST_MATCHES, LIST_FOR_RECORD, LIST_FOR_THEME } ListPurpose;

typedef struct {
    Request *request;
    Text typed;
    struct {
        uint32_t id;
        Span key; /* For an unlisted match. */
    } items[MAX_LISTED_MATCHES];
    size_t count;
    size_t done;
    JsonWriter json;
    ListPurpose purpose;
    TrackRecord track_record; /* Used for LIST_FOR_RECORD and LIST_FOR_THEME. */
} Listing;

static void listing_free(Listing *listing) {
    text_free(&listing->typed);
    text_free(&listing->json.text);
    free(listing);
}

/* Each entry is ID or ID.KEY. */
static bool read_ids(Listing *listing, Error *error) {
    Span entries[MAX_LISTED_MATCHES];
    Span typed = {listing->typed.data, listing->typed.length};
    listing->count = typed.length > 0 ? span_split(typed, ',', entries, MAX_LISTED_MATCHES) : 0;
    if (listing->count > MAX_LISTED_MATCHES) {
        return fail(error, ERROR_MALFORMED, "ids: at most %d at a time", MAX_LISTED_MATCHES);
    }
    for (size_t i = 0; i < listing->count; i++) {
        Span parts[2] = {entries[i], span_of("")};
        uint64_t id = 0;
        if (span_split(entries[i], '.', parts, 2) > 2 ||
            !span_to_number(parts[0], UINT32_MAX, &id)) {
            return fail(error, ERROR_MALFORMED, "ids: '%.*s' is not a match id",
                        SPAN_QUOTE(entries[i]));
        }
        listing->items[i].id = (uint32_t)id;
        listing->items[i].key = parts[1];
    }
    return true;
}

/* Null on failure. */
static Listing *listing_new(Request *request, Error *error) {
    Listing *listing = calloc(1, sizeof *listing);
    if (!listing) {
        error_set(error, ERROR_SYSTEM, "out of memory");
        return NULL;
    }
    listing->request = request;
    listing->typed = request_parameter(request, "ids");
    if (!read_ids(listing, error)) {
        listing_free(listing);
        return NULL;
    }
    return listing;
}

/* An id is used again if the server is given a new database. A key sent for a match without one
 * belongs to an older match, so this match is left out. */
static bool key_matches(const WebSeats *seats, Span key) {
    return key_opens(seats, key) && (key.length == 0 || seats->watch_key.digits[0]);
}

/* `unreadable` is null, or the reason why the match could not be loaded. */
static void add_match(Listing *listing, const WebMatch *web, const Error *unreadable) {
    const StoredMatch *stored = &web->stored;
    if (listing->purpose != LIST_MATCHES) {
        if (!unreadable) {
            track_record_add_match(&listing->track_record, listing->request->state->rules,
                                   &stored->match);
        }
        return;
    }
    put_object(&listing->json, NULL);
    if (unreadable) {
        put_damaged_match(&listing->json, stored->id, unreadable);
    } else {
        put_web_summary(&listing->json, stored->id, &stored->match, &web->seats.lobby);
    }
    put_end(&listing->json);
}

static bool list_next(Listing *listing, Error *error) {
    MatchCache *cache = &listing->request->state->cache;
    uint32_t id = listing->items[listing->done].id;
    Span key = listing->items[listing->done++].key;
    WebMatch web = {0};
    bool found = cache_load(cache, id, &web, error);
    bool exists = found || is_unreadable_match(error);
    if (found) {
        cache_put(cache, &web.stored);
    }
    if (exists && key_matches(&web.seats, key)) {
        add_match(listing, &web, found ? NULL : error);
    }
    web_match_free(&web);
    return exists || error->kind == ERROR_MISSING;
}

static void list_some(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
    Listing *listing = context;
    Request *request = listing->request;
    double end = clock_seconds() + longest_slice;
    Error error;
    bool ok = true;
    while (ok && listing->done < listing->count) {
        if (clock_seconds() > end &&
            event_base_once(request->state->loop, -1, EV_TIMEOUT, list_some, listing,
                            &(struct timeval){.tv_usec = 1}) == 0) {
            return;
        }
        ok = list_next(listing, &error);
    }
    if (listing->purpose == LIST_FOR_RECORD) {
        put_track_record(&listing->json, &listing->track_record);
    }
    if (ok && listing->purpose == LIST_FOR_THEME) {
        answer_with_theme(request, &listing->track_record.recent);
    } else if (ok && reply_json(request, STATUS_OK, &listing->json, &error)) {
        request_answer(request);
    } else {
        request_fail(request, &error);
    }
    listing_free(listing);
}

static void start_listing(Request *request, void *listing) {
    (void)request;
    list_some(-1, 0, listing);
}

static bool list_for(ListPurpose purpose, Request *request, Error *error) {
    Listing *listing = listing_new(request, error);
    if (!listing) {
        return false;
    }
    listing->purpose = purpose;
    listing->json = purpose == LIST_MATCHES ? array_writer(COMPACT) : object_writer(COMPACT);
    return request_hand_over(request, start_listing, listing);
}

bool handle_list(Request *request, Error *error) {
    return list_for(LIST_MATCHES, request, error);
}

bool handle_record(Request *request, Error *error) {
    return list_for(LIST_FOR_RECORD, request, error);
}

bool handle_theme(Request *request, Error *error) {
    return list_for(LIST_FOR_THEME, request, error);
}
