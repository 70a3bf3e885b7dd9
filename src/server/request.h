/* One request on its way to an answer, and the steps that handlers share. */
#pragma once

#include "referee/web.h"
#include "server/commits.h"
#include "server/visitors.h"
#include "json/fields.h"

#include <event2/http.h>

/* Those that libevent does not name. */
enum {
    HTTP_CREATED = 201,
    HTTP_ACCEPTED = 202,
    HTTP_UNAUTHORIZED = 401,
    HTTP_FORBIDDEN = 403,
    HTTP_CONFLICT = 409,
    HTTP_WRONG_MEDIA_TYPE = 415,
    HTTP_UNPROCESSABLE = 422,
    HTTP_TOO_MANY = 429,
};

typedef struct Request Request;

/* What becomes of a request whose handler has succeeded. */
typedef enum {
    FATE_ANSWER, /* Its reply is ready to send. */
    FATE_STREAM, /* A stream has taken over its connection. */
    FATE_WORKER, /* It is answered when its job is finished. */
} Fate;

typedef bool Handler(Request *request, Error *error);

struct Request {
    Server *server;
    struct evhttp_request *http;
    Visitor *visitor;
    const struct Route *route;
    uint32_t id;   /* From the path. */
    uint32_t game; /* From the path; counts from 1. */
    Field body;
    WebMatch web;  /* Loaded before the handler runs, if the path has an id. */
    unsigned seat; /* Of the token, if the route needs one. */

    int status; /* Of the reply, or of a failure whose kind does not settle it. */
    const char *media_type;
    Text reply;
    Fate fate;
    bool deleted; /* The handler has deleted the match. */
    Change change;
};

/* Null if memory runs out. */
Request *request_new(Server *server, struct evhttp_request *http);
void request_free(Request *request);

const char *request_path(const Request *request);

/* Null if it is absent. */
const char *request_header(const Request *request, const char *name);
void reply_header(Request *request, const char *name, const char *value);

/* Finds `name` in the query string. `value` is left as it is if there is none. */
void request_parameter(const Request *request, const char *name, Text *value);

/* Checks that the body is an object with only these keys, a list that ends with null. */
bool request_body(Request *request, const char *const *keys, Error *error);

/* Reads `game` and `ply` from the body. Fails unless that turn is now and is the token's. */
bool request_own_turn(Request *request, Turn *turn, Error *error);

/* The game of the path, from 0. */
bool request_game(const Request *request, size_t *game, Error *error);

/* Prepares the reply, and releases `json`. */
bool reply_json(Request *request, int status, json_t *json, Error *error);

/* Fails with a status for which no ErrorKind stands. */
#define reject(request, code, error, ...) ((request)->status = (code), refuse(error, __VA_ARGS__))

/* These send the prepared reply or the error, and free the request. */
void request_answer(Request *request);
void request_fail(Request *request, const Error *error);
