#include "server/request.h"

#include "server/log.h"
#include "server/tokens.h"
#include "server/views.h"

#include <stdlib.h>

Request *request_new(Services *services, const Exchange *exchange) {
    Request *request = calloc(1, sizeof *request);
    if (request) {
        request->services = services;
        request->exchange = *exchange;
    }
    return request;
}

void request_free(Request *request) {
    json_decref(request->body.json);
    web_match_free(&request->web);
    text_free(&request->reply);
    free(request);
}

bool request_find_seat(Request *request, Error *error) {
    const char *token = exchange_token(&request->exchange);
    if (!token[0]) {
        return fail(error, ERROR_UNIDENTIFIED,
                    "this needs a seat's token, as 'Authorization: Bearer TOKEN'");
    }
    request->seat = token_seat(&request->web.seats, token);
    return request->seat != NO_SEAT ||
           fail(error, ERROR_UNIDENTIFIED, "that token opens no seat of match %u", request->id);
}

bool request_body(Request *request, const char *const *keys, Error *error) {
    Span body;
    if (!exchange_body(&request->exchange, &body, error)) {
        return false;
    }
    return (document_parse(body, &request->body.json, error) &&
            field_object(&request->body, keys, error)) ||
           fail_within(error, "the request's body");
}

/* Staleness comes first, so that a move sent twice is a conflict and not a trespass. */
bool request_check_own_turn(const Request *request, Error *error) {
    const Match *match = &request->web.stored.match;
    Field game = field_key(&request->body, "game");
    Field ply = field_key(&request->body, "ply");
    uint32_t number = 0;
    Turn turn = {0};
    if (!field_number(&game, 0, UINT32_MAX, &number, error) ||
        !field_number(&ply, 0, UINT32_MAX, &turn.ply, error)) {
        return false;
    }
    turn.game = (size_t)number - 1;
    return match_check_turn(match, turn, error) &&
           (match_seat_to_move(match) == request->seat ||
            fail(error, ERROR_FORBIDDEN, "it is not your turn"));
}

bool request_record(const Request *request, Record *record, Error *error) {
    const Match *match = &request->web.stored.match;
    if (request->game < 1 || request->game > match->game_count) {
        return fail(error, ERROR_MISSING, "match %u has no game %u", request->id, request->game);
    }
    *record = match_record(match, request->game - 1);
    return true;
}

bool reply_json(Request *request, Status status, JsonWriter *json, Error *error) {
    request->status = status;
    request->media_type = "application/json";
    request->reply = writer_finish(json);
    return succeeded(request->reply.status, error);
}

bool reply_match(Request *request, Error *error) {
    JsonWriter json = object_writer(COMPACT);
    put_web_match(&json, &request->web);
    return reply_json(request, STATUS_OK, &json, error);
}

void request_answer(Request *request) {
    Span body = {text_string(&request->reply), request->reply.length};
    exchange_answer(&request->exchange, request->status, request->media_type, body);
    request_free(request);
}

void request_fail(Request *request, const Error *error) {
    Status status = status_of(error->kind);
    const char *message = error->message;
    if (status == STATUS_FAILED) {
        log_error(error); /* It may name files, which are no business of a visitor's. */
        message = "the server could not read or save the match; its log says why";
    }
    exchange_refuse(&request->exchange, status, message);
    request_free(request);
}
