#include "server/request.h"

#include "server/state.h"
#include "json/build.h"

#include <event2/buffer.h>
#include <stdlib.h>
#include <string.h>

Request *request_new(Server *server, struct evhttp_request *http) {
    Request *request = calloc(1, sizeof *request);
    if (request) {
        request->server = server;
        request->http = http;
    }
    return request;
}

void request_free(Request *request) {
    json_decref(request->body.json);
    match_free(&request->web.match);
    text_free(&request->reply);
    free(request);
}

const char *request_path(const Request *request) {
    const struct evhttp_uri *uri = evhttp_request_get_evhttp_uri(request->http);
    const char *path = uri ? evhttp_uri_get_path(uri) : NULL;
    return path ? path : "";
}

const char *request_header(const Request *request, const char *name) {
    return evhttp_find_header(evhttp_request_get_input_headers(request->http), name);
}

void reply_header(Request *request, const char *name, const char *value) {
    evhttp_add_header(evhttp_request_get_output_headers(request->http), name, value);
}

static void add_decoded(Span encoded, Text *text) {
    char *copy = strndup(encoded.start, encoded.length);
    size_t length = 0;
    char *decoded = copy ? evhttp_uridecode(copy, 1, &length) : NULL;
    if (decoded) {
        text_add_bytes(text, decoded, length);
    } else {
        text_fail(text, UB_NO_MEMORY);
    }
    free(decoded);
    free(copy);
}

/* libevent's own reader gives up on the whole query for one parameter that has no value. */
void request_parameter(const Request *request, const char *name, Text *value) {
    const char *query = evhttp_uri_get_query(evhttp_request_get_evhttp_uri(request->http));
    for (size_t length = 0; query && *query; query += length + (query[length] == '&')) {
        length = strcspn(query, "&");
        size_t name_length = strcspn(query, "=&");
        if (name_length < length && span_is((Span){query, name_length}, name)) {
            add_decoded((Span){query + name_length + 1, length - name_length - 1}, value);
            return;
        }
    }
}

bool request_body(Request *request, const char *const *keys, Error *error) {
    struct evbuffer *input = evhttp_request_get_input_buffer(request->http);
    size_t length = evbuffer_get_length(input);
    const char *bytes = length > 0 ? (const char *)evbuffer_pullup(input, -1) : "";
    if (!bytes) {
        return fail_no_memory(error);
    }
    return (document_parse((Span){bytes, length}, &request->body.json, error) &&
            field_object(&request->body, keys, error)) ||
           fail_within(error, "the request's body");
}

/* Staleness comes first, so that a move sent twice is a conflict and not a trespass. */
bool request_own_turn(Request *request, Turn *turn, Error *error) {
    const Match *match = &request->web.match;
    Field game = field_key(&request->body, "game");
    Field ply = field_key(&request->body, "ply");
    uint32_t number = 0;
    if (!field_number(&game, 0, UINT32_MAX, &number, error) ||
        !field_number(&ply, 0, UINT32_MAX, &turn->ply, error)) {
        return false;
    }
    turn->game = (size_t)number - 1;
    return referee_check_turn(match, *turn, error) &&
           (match_seat_to_move(match) == (int)request->seat ||
            reject(request, HTTP_FORBIDDEN, error, "it is not your turn"));
}

bool request_game(const Request *request, size_t *game, Error *error) {
    *game = (size_t)request->game - 1;
    return *game < request->web.match.game_count ||
           fail(error, ERROR_MISSING, "match %u has no game %u", request->id, request->game);
}

bool reply_json(Request *request, int status, json_t *json, Error *error) {
    request->status = status;
    request->media_type = "application/json";
    text_free(&request->reply);
    write_json(json, false, &request->reply);
    return succeeded(request->reply.status, error);
}

/* Null where libevent knows the phrase. */
static const char *phrase_of(int status) {
    return status == HTTP_UNPROCESSABLE ? "Unprocessable Content"
           : status == HTTP_TOO_MANY    ? "Too Many Requests"
                                        : NULL;
}

void request_answer(Request *request) {
    Connection *connection = connection_of(request->server, request->http);
    if (connection) {
        connection_await_request(connection);
    }
    reply_header(request, "Content-Type", request->media_type);
    if (evhttp_request_get_command(request->http) != EVHTTP_REQ_HEAD) {
        evbuffer_add(evhttp_request_get_output_buffer(request->http), text_string(&request->reply),
                     request->reply.length);
    }
    evhttp_send_reply(request->http, request->status, phrase_of(request->status), NULL);
    request_free(request);
}

static int status_of(ErrorKind kind) {
    static const int statuses[] = {
        [ERROR_REFUSED] = HTTP_UNPROCESSABLE, [ERROR_USAGE] = HTTP_UNPROCESSABLE,
        [ERROR_MALFORMED] = HTTP_BADREQUEST,  [ERROR_MISSING] = HTTP_NOTFOUND,
        [ERROR_STALE] = HTTP_CONFLICT,        [ERROR_DAMAGED] = HTTP_INTERNAL,
        [ERROR_GARBLED] = HTTP_INTERNAL,      [ERROR_TOO_NEW] = HTTP_UNPROCESSABLE,
        [ERROR_SYSTEM] = HTTP_INTERNAL};
    return statuses[kind];
}

void request_fail(Request *request, const Error *error) {
    int status = request->status >= HTTP_BADREQUEST ? request->status : status_of(error->kind);
    const char *message = error->message;
    if (status == HTTP_INTERNAL) {
        log_error(error); /* It may name files, which are no business of a visitor's. */
        message = "the server could not read or save the match; its log says why";
    } else if (status == HTTP_UNAUTHORIZED) {
        reply_header(request, "WWW-Authenticate", "Bearer");
    } else if (status == HTTP_TOO_MANY || status == HTTP_SERVUNAVAIL) {
        reply_header(request, "Retry-After", "5");
    }
    Error unsent;
    reply_json(request, status, json_pack("{ss}", "error", message), &unsent);
    request_answer(request);
}
