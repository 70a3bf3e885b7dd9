#include "http/exchange.h"

#include "json/writer.h"

#include <errno.h>
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

Method exchange_method(const Exchange *exchange) {
    enum evhttp_cmd_type command = evhttp_request_get_command(exchange->request);
    return command == EVHTTP_REQ_GET      ? METHOD_GET
           : command == EVHTTP_REQ_HEAD   ? METHOD_HEAD
           : command == EVHTTP_REQ_POST   ? METHOD_POST
           : command == EVHTTP_REQ_DELETE ? METHOD_DELETE
                                          : METHOD_OTHER;
}

const char *method_name(Method method) {
    static const char *const names[] = {"", "GET", "HEAD", "POST", "DELETE"};
    return names[method];
}

const char *exchange_path(const Exchange *exchange) {
    const struct evhttp_uri *uri = evhttp_request_get_evhttp_uri(exchange->request);
    const char *path = uri ? evhttp_uri_get_path(uri) : NULL;
    return path ? path : "";
}

const char *exchange_header(const Exchange *exchange, const char *name) {
    return evhttp_find_header(evhttp_request_get_input_headers(exchange->request), name);
}

const char *exchange_token(const Exchange *exchange) {
    const char *header = exchange_header(exchange, "Authorization");
    Span rest = span_of(header ? header : "");
    return span_is(span_next_word(&rest), "Bearer") ? span_trim(rest).start : "";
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

/* libevent's query parser is not used, because it rejects the whole query if one parameter has no
 * value. */
bool exchange_parameter(const Exchange *exchange, const char *name, Text *value) {
    const char *query = evhttp_uri_get_query(evhttp_request_get_evhttp_uri(exchange->request));
    bool is_given = false;
    for (size_t length = 0; query && *query; query += length + (query[length] == '&')) {
        length = strcspn(query, "&");
        size_t name_length = strcspn(query, "=&");
        bool is_named = span_is((Span){query, name_length}, name);
        if (is_named && name_length < length) {
            add_decoded((Span){query + name_length + 1, length - name_length - 1}, value);
            return true;
        }
        is_given = is_given || is_named;
    }
    return is_given;
}

bool exchange_body(const Exchange *exchange, Span *body, Error *error) {
    struct evbuffer *input = evhttp_request_get_input_buffer(exchange->request);
    size_t length = evbuffer_get_length(input);
    *body = (Span){length > 0 ? (const char *)evbuffer_pullup(input, -1) : "", length};
    return body->start || fail_no_memory(error);
}

void exchange_set_header(const Exchange *exchange, const char *name, const char *value) {
    struct evkeyvalq *headers = evhttp_request_get_output_headers(exchange->request);
    evhttp_remove_header(headers, name);
    evhttp_add_header(headers, name, value);
}

/* This looks at the socket itself. libevent does not read while it waits for our answer, so it does
 * not notice that a client has gone. */
bool exchange_is_abandoned(const Exchange *exchange) {
    Connection *connection = connection_of(exchange->connections, exchange->request);
    char byte = 0;
    ssize_t count =
        connection ? recv(bufferevent_getfd(connection->socket), &byte, 1, MSG_PEEK | MSG_DONTWAIT)
                   : 0;
    return count == 0 || (count < 0 && errno == ECONNRESET);
}

/* The status line's text, or null if libevent has its own. */
static const char *phrase_of(Status status) {
    return status == STATUS_UNPROCESSABLE ? "Unprocessable Content"
           : status == STATUS_TOO_MANY    ? "Too Many Requests"
                                          : NULL;
}

void exchange_answer(const Exchange *exchange, Status status, const char *media_type, Span body) {
    Connection *connection = connection_of(exchange->connections, exchange->request);
    if (connection) {
        connection_await_request(connection, body.length);
    }
    exchange_set_header(exchange, "Content-Type", media_type);
    if (exchange_method(exchange) != METHOD_HEAD) {
        evbuffer_add(evhttp_request_get_output_buffer(exchange->request), body.start, body.length);
    }
    evhttp_send_reply(exchange->request, (int)status, phrase_of(status), NULL);
}

void exchange_refuse(const Exchange *exchange, Status status, const char *message) {
    if (status == STATUS_UNIDENTIFIED) {
        exchange_set_header(exchange, "WWW-Authenticate", "Bearer");
    } else if (status == STATUS_TOO_MANY || status == STATUS_BUSY) {
        exchange_set_header(exchange, "Retry-After", "5");
    }
    JsonWriter json = object_writer(COMPACT);
    put_string(&json, "error", message);
    Text body = writer_finish(&json);
    exchange_answer(exchange, status, "application/json", (Span){text_string(&body), body.length});
    text_free(&body);
}
