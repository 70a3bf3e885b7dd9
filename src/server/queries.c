/* The routes that only read. */
#include "server/handlers.h"
#include "server/views.h"
#include "views/board.h"
#include "views/guide.h"
#include "views/match.h"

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

static bool list_match(Store *store, Span typed, JsonWriter *json, Error *error) {
    uint64_t id = 0;
    if (!span_to_number(typed, UINT32_MAX, &id)) {
        return fail(error, ERROR_MALFORMED, "ids: '%.*s' is not a match id", SPAN_QUOTE(typed));
    }
    WebMatch web = {0};
    bool found = referee_load_web(store, (uint32_t)id, &web, error);
    bool listed = found || is_unreadable_match(error);
    if (listed) {
        put_object(json, NULL);
        if (found) {
            put_web_summary(json, &web);
        } else {
            put_damaged_match(json, (uint32_t)id, error);
        }
        put_end(json);
    }
    web_match_free(&web);
    return listed || error->kind == ERROR_MISSING;
}

bool handle_list(Request *request, Error *error) {
    Text typed = {0};
    exchange_parameter(&request->exchange, "ids", &typed);
    Span ids[MAX_LISTED_MATCHES];
    size_t count = typed.length > 0
                       ? span_split((Span){typed.data, typed.length}, ',', ids, MAX_LISTED_MATCHES)
                       : 0;
    bool ok = count <= MAX_LISTED_MATCHES ||
              fail(error, ERROR_MALFORMED, "ids: at most %d at a time", MAX_LISTED_MATCHES);
    JsonWriter json = array_writer(COMPACT);
    for (size_t i = 0; ok && i < count; i++) {
        ok = list_match(request->services->store, ids[i], &json, error);
    }
    text_free(&typed);
    return reply_json(request, STATUS_OK, &json, error) && ok;
}

static bool read_ply(const Request *request, unsigned plies, uint64_t *ply, Error *error) {
    Text typed = {0};
    exchange_parameter(&request->exchange, "ply", &typed);
    *ply = plies;
    bool ok = typed.length == 0 ||
              span_to_number((Span){typed.data, typed.length}, UINT32_MAX, ply) ||
              fail(error, ERROR_MALFORMED, "ply: '%.40s' is not a number of moves", typed.data);
    text_free(&typed);
    return ok && (*ply <= plies || fail(error, ERROR_MISSING, "game %u has only %u move%s",
                                        request->game, plies, plural(plies)));
}

bool handle_board(Request *request, Error *error) {
    Record record;
    uint64_t ply = 0;
    if (!request_record(request, &record, error) ||
        !read_ply(request, record.move_count, &ply, error)) {
        return false;
    }
    JsonWriter json = object_writer(COMPACT);
    put_number(&json, "game", request->game);
    put_board(&json, &record, (unsigned)ply);
    return reply_json(request, STATUS_OK, &json, error);
}
