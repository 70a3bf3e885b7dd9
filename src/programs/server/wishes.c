/* The routes that ask for what both people must want: a takeback, a rematch or a deletion. */
#include "server/handlers.h"
#include "system/entropy.h"

static bool drop_wish(Request *request, Wish wish, Error *error) {
    return referee_drop_wish(request->services->store, &request->web, request->seat, wish, error) &&
           reply_match(request, error);
}

/* The status tells whether the wish still waits for the other seat. */
static bool reply_to_wish(Request *request, Wish wish, Error *error) {
    bool ok = reply_match(request, error);
    request->status = request->web.seats.wishes[request->seat] & wish ? STATUS_ACCEPTED : STATUS_OK;
    return ok;
}

bool handle_takeback(Request *request, Error *error) {
    static const char *const keys[] = {"game", "ply", "revision", "moves", NULL};
    uint32_t moves = ANY_TAKEBACK;
    return request_body(request, keys, error) &&
           optional_number(&request->body, "moves", 1, PLAYERS, &moves, error) &&
           request_check_turn(request, error) &&
           referee_ask_takeback(request->services->store, &request->web, request->seat, moves,
                                error) &&
           reply_to_wish(request, WISH_TAKEBACK, error);
}

bool handle_no_takeback(Request *request, Error *error) {
    return drop_wish(request, WISH_TAKEBACK, error);
}

static bool would_be_new(const WebMatch *web) {
    return web->seats.rematch == 0 && match_is_over(&web->stored.match);
}

static bool prepare_rematch(Request *request, uint32_t *deal, Error *error) {
    static const char *const keys[] = {NULL};
    return request_body(request, keys, error) && random_deal(deal, error) &&
           (!would_be_new(&request->web) || request_take_match_allowance(request, error));
}

bool handle_rematch(Request *request, Error *error) {
    WebMatch *web = &request->web;
    bool is_new = would_be_new(web);
    uint32_t deal = 0;
    if (!prepare_rematch(request, &deal, error) ||
        !referee_rematch(request->services->store, web, deal, error)) {
        return false;
    }
    JsonWriter json = object_writer(COMPACT);
    put_number(&json, "id", web->seats.rematch);
    return reply_json(request, is_new ? STATUS_CREATED : STATUS_OK, &json, error);
}

bool handle_rematch_request(Request *request, Error *error) {
    uint32_t deal = 0;
    return prepare_rematch(request, &deal, error) &&
           referee_ask_rematch(request->services->store, &request->web, request->seat, deal,
                               error) &&
           reply_to_wish(request, WISH_REMATCH, error);
}

bool handle_no_rematch(Request *request, Error *error) {
    return drop_wish(request, WISH_REMATCH, error);
}

bool handle_delete(Request *request, Error *error) {
    if (!referee_ask_delete(request->services->store, request->id, &request->web.seats,
                            request->seat, &request->deleted, error)) {
        return false;
    }
    JsonWriter json = object_writer(COMPACT);
    put_bool(&json, "deleted", request->deleted);
    return reply_json(request, request->deleted ? STATUS_OK : STATUS_ACCEPTED, &json, error);
}

bool handle_no_delete(Request *request, Error *error) {
    return drop_wish(request, WISH_DELETE, error);
}
