/* One HTTP request and its answer. */
#pragma once

#include "http/connections.h"
#include "support/error.h"
#include "support/span.h"

typedef enum { METHOD_OTHER, METHOD_GET, METHOD_HEAD, METHOD_POST, METHOD_DELETE } Method;

/* These are defined here because each version of libevent names a different set. */
typedef enum {
    STATUS_OK = 200,
    STATUS_CREATED = 201,
    STATUS_ACCEPTED = 202,
    STATUS_MALFORMED = 400,
    STATUS_UNIDENTIFIED = 401,
    STATUS_FORBIDDEN = 403,
    STATUS_MISSING = 404,
    STATUS_WRONG_METHOD = 405,
    STATUS_CONFLICT = 409,
    STATUS_TOO_LARGE = 413,
    STATUS_WRONG_MEDIA_TYPE = 415,
    STATUS_UNPROCESSABLE = 422,
    STATUS_TOO_MANY = 429,
    STATUS_FAILED = 500,
    STATUS_BUSY = 503,
} Status;

/* It can be copied. It stays valid until it is answered, even if the client disconnects. */
typedef struct {
    struct evhttp_request *request;
    Connections *connections;
    Visitor *visitor; /* The address whose limits this request counts against. */
} Exchange;

Method exchange_method(const Exchange *exchange);
const char *method_name(Method method);
const char *exchange_path(const Exchange *exchange);

/* Gives null if the request has no such header. */
const char *exchange_header(const Exchange *exchange, const char *name);

/* The text after "Bearer" in the Authorization header, or an empty string. */
const char *exchange_token(const Exchange *exchange);

/* Whether `name` is in the query string, even without a value. Any value is added to `value`. */
bool exchange_parameter(const Exchange *exchange, const char *name, Text *value);

bool exchange_body(const Exchange *exchange, Span *body, Error *error);

void exchange_set_header(const Exchange *exchange, const char *name, const char *value);

/* Whether the client has closed its connection, so that nobody waits for the answer. */
bool exchange_is_abandoned(const Exchange *exchange);

/* Either of these ends the exchange. A refusal is JSON with the key `error`. */
void exchange_answer(const Exchange *exchange, Status status, const char *media_type, Span body);
void exchange_refuse(const Exchange *exchange, Status status, const char *message);
