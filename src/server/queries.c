/* The routes that only read. */
#include "server/handlers.h"
#include "server/views.h"
#include "views/board.h"
#include "views/guide.h"
#include "views/match.h"
#include "views/practice.h"

bool handle_match(Request *request, Error *error) {
    computers_consider(&request->services->computers, &request->web.stored);
    return reply_match(request, error);
}

bool handle_events(Request *request, Error *error) {
    computers_consider(&request->services->computers, &request->web.stored);
    request->fate = FATE_STREAM;
    return feeds_watch(&request->services->feeds, &request->exchange, &request->web, error);
}

bool handle_seat(Request *request, Error *error) {
    JsonWriter json = object_writer(COMPACT);
    put_number(&json, "seat", request->seat);
    return reply_json(request, STATUS_OK, &json, error);
}

bool handle_rules(Request *request, Error *error) {
    JsonWriter json = object_writer(COMPACT);
    put_guide(&json, request->id ? request->web.stored.match.rules : request->services->rules);
    return reply_json(request, STATUS_OK, &json, error);
}

typedef struct {
    uint32_t items[MAX_LISTED_MATCHES];
    size_t count;
} Ids;

static bool read_ids(const Request *request, Ids *ids, Error *error) {
    Text typed = request_parameter(request, "ids");
    Span parts[MAX_LISTED_MATCHES];
    ids->count = typed.length > 0
                     ? span_split((Span){typed.data, typed.length}, ',', parts, MAX_LISTED_MATCHES)
                     : 0;
    bool ok = ids->count <= MAX_LISTED_MATCHES ||
              fail(error, ERROR_MALFORMED, "ids: at most %d at a time", MAX_LISTED_MATCHES);
    for (size_t i = 0; ok && i < ids->count; i++) {
        uint64_t id = 0;
        ok = span_to_number(parts[i], UINT32_MAX, &id) ||
             fail(error, ERROR_MALFORMED, "ids: '%.*s' is not a match id", SPAN_QUOTE(parts[i]));
        ids->items[i] = (uint32_t)id;
    }
    text_free(&typed);
    return ok;
}

static bool list_match(Store *store, uint32_t id, JsonWriter *json, Error *error) {
    WebMatch web = {0};
    bool found = referee_load_web(store, id, &web, error);
    bool listed = found || is_unreadable_match(error);
    if (listed) {
        put_object(json, NULL);
        if (found) {
            put_web_summary(json, &web);
        } else {
            put_damaged_match(json, id, error);
        }
        put_end(json);
    }
    web_match_free(&web);
    return listed || error->kind == ERROR_MISSING;
}

bool handle_list(Request *request, Error *error) {
    Ids ids;
    bool ok = read_ids(request, &ids, error);
    JsonWriter json = array_writer(COMPACT);
    for (size_t i = 0; ok && i < ids.count; i++) {
        ok = list_match(request->services->store, ids.items[i], &json, error);
    }
    return reply_json(request, STATUS_OK, &json, error) && ok;
}

bool handle_record(Request *request, Error *error) {
    Store *store = request->services->store;
    Ids ids;
    if (!read_ids(request, &ids, error)) {
        return false;
    }
    Ladder ladder = {0};
    store_begin(store, READING);
    for (size_t i = 0; i < ids.count; i++) {
        store_ladder_of_match(store, ids.items[i], &ladder);
    }
    if (!store_end(store, true, error)) {
        return false;
    }
    JsonWriter json = object_writer(COMPACT);
    put_ladder(&json, &ladder);
    return reply_json(request, STATUS_OK, &json, error);
}

/* Leaves the game after `count` moves, for those that the query gives. */
static bool branch_off(const Request *request, Record *record, unsigned *count, Error *error) {
    Text moves = request_parameter(request, "then");
    bool ok = true;
    if (moves.length > 0) {
        record_cut(record, *count);
        ok = record_read_moves(record, (Span){moves.data, moves.length}, error);
        *count = record->move_count;
    }
    text_free(&moves);
    return ok;
}

bool handle_board(Request *request, Error *error) {
    Record record;
    unsigned count = 0;
    if (!request_record(request, &record, error) ||
        !request_move_count(request, &record, &count, error) ||
        !branch_off(request, &record, &count, error)) {
        return false;
    }
    Text lessons = request_parameter(request, "lessons");
    JsonWriter json = object_writer(COMPACT);
    put_number(&json, "game", request->game);
    put_board(&json, &record, count);
    if (lessons.length > 0) {
        put_lessons(&json, &record, count);
    }
    text_free(&lessons);
    return reply_json(request, STATUS_OK, &json, error);
}
