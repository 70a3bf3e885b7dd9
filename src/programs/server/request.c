#include "server/request.h"

#include "server/limits.h"
#include "service/read.h"
#include "system/log.h"
#include "views/web_match.h"

#include <stdlib.h>
#include <string.h>

Request *request_new(ServerState *state, const Exchange *exchange) {
    Request *request = calloc(1, sizeof *request);
    if (request) {
        request->state = state;
        request->exchange = *exchange;
        request->arrival = clocks_now(&state->clocks);
    }
    return request;
}

void request_free(Request *request) {
    value_free(request->body.json);
    web_match_free(&request->web);
    text_free(&request->reply);
    free(request);
}

bool request_hand_over(Request *request, Continuation *continuation, void *context) {
    request->continuation = continuation;
    request->continuation_context = context;
    return true;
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

bool request_command(Request *request, const char *const *keys, MatchCommand *command,
                     Error *error) {
    command->seat = request->seat;
    return request_body(request, keys, error) &&
           command_read(&request->body, &request->web.stored.match, command, error);
}

bool request_apply(Request *request, ServiceOptions options, MatchCommand command, Error *error) {
    command.seat = request->seat;
    return referee_apply_web(request->state->store, &request->web, options, &command,
                             &request->answer, error);
}

Text request_parameter(const Request *request, const char *name) {
    Text typed = {0};
    exchange_parameter(&request->exchange, name, &typed);
    return typed;
}

bool request_has_parameter(const Request *request, const char *name) {
    Text ignored = {0};
    bool is_given = exchange_parameter(&request->exchange, name, &ignored);
    text_free(&ignored);
    return is_given;
}

bool request_move_count(const Request *request, const Record *record, unsigned *count,
                        Error *error) {
    Text typed = request_parameter(request, "ply");
    uint64_t ply = record_last_ply(record);
    bool ok = typed.length == 0 ||
              span_to_number((Span){typed.data, typed.length}, UINT32_MAX, &ply) ||
              fail(error, ERROR_MALFORMED, "ply: '%.40s' is not a number of moves", typed.data);
    text_free(&typed);
    return ok && record_count_at(record, (uint32_t)ply, count, error);
}

bool request_record(const Request *request, Record *record, Error *error) {
    return match_find_game(&request->web.stored.match, request->game, record, error);
}

bool reply_text(Request *request, Status status, Text json, Error *error) {
    request->status = status;
    request->media_type = "application/json";
    request->reply = json;
    return succeeded(json.status, error);
}

bool reply_json(Request *request, Status status, JsonWriter *json, Error *error) {
    return reply_text(request, status, writer_finish(json), error);
}

bool reply_match(Request *request, Error *error) {
    const char *preference = exchange_header(&request->exchange, "Prefer");
    JsonWriter json = object_writer(COMPACT);
    bool is_minimal = preference && strstr(preference, "return=minimal");
    const WebMatch *web = &request->web;
    (is_minimal ? put_web_summary : put_web_match)(&json, web->stored.id, &web->stored.match,
                                                   &web->seats.lobby);
    return reply_json(request, STATUS_OK, &json, error);
}

void request_answer(Request *request) {
    Span body = {text_string(&request->reply), request->reply.length};
    exchange_answer(&request->exchange, request->status, request->media_type, body);
    request_free(request);
}

void request_fail(Request *request, const Error *error) {
    Status status = (Status)error_http_status(error->kind);
    const char *message = error->message;
    if (status == STATUS_FAILED) {
        log_error(error); /* The message may name files, which a visitor must not see. */
        message = "the server could not read or save the match; its log says why";
    }
    exchange_refuse(&request->exchange, status, message);
    request_free(request);
}

bool request_count_new_match(Request *request, Error *error) {
    return visitor_count_request(request->exchange.visitor, MATCHES_PER_HOUR) ||
           fail(error, ERROR_TOO_MANY,
                "your address may start %d matches an hour; try again shortly", MATCHES_PER_HOUR);
}
