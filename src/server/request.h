/* One request to a route on its way to an answer, and the steps that handlers share. */
#pragma once

#include "server/services.h"
#include "json/fields.h"
#include "json/writer.h"

/* What becomes of a request whose handler has succeeded. */
typedef enum {
    FATE_ANSWER, /* Its reply is ready to send. */
    FATE_STREAM, /* A stream has taken over its connection. */
    FATE_WORKER, /* It is answered when its job is finished. */
} Fate;

typedef struct {
    Services *services;
    Exchange exchange;
    const struct Route *route;
    uint32_t id;   /* From the path. */
    uint32_t game; /* From the path; counts from 1. */
    uint32_t seed; /* From the path. */
    Field body;
    WebMatch web; /* Loaded before the handler runs, if the path has an id. */
    SeatId seat;  /* Of the token, if the route needs one. */

    Status status; /* These three are the reply. */
    const char *media_type;
    Text reply;
    Fate fate;
    bool deleted; /* The handler has deleted the match. */
    Change change;
} Request;

typedef bool Handler(Request *request, Error *error);

/* Null if memory runs out. */
Request *request_new(Services *services, const Exchange *exchange);
void request_free(Request *request);

/* Finds the seat of the request's token in its match. */
bool request_find_seat(Request *request, Error *error);

/* Checks that the body is an object with only these keys, a list that ends with null. */
bool request_body(Request *request, const char *const *keys, Error *error);

/* Reads `game`, `ply` and any `revision` from the body. Fails unless that turn is now. */
bool request_check_turn(const Request *request, Error *error);

/* The same, and the turn must be the token's. */
bool request_check_own_turn(const Request *request, Error *error);

/* The game of the path. */
bool request_record(const Request *request, Record *record, Error *error);

/* A parameter of the query, to text_free; empty if there is none. */
Text request_parameter(const Request *request, const char *name);

/* How many of the record's moves come before the `ply` of the query; all of them by default. */
bool request_move_count(const Request *request, const Record *record, unsigned *count,
                        Error *error);

/* Prepares the reply, and finishes the writer. */
bool reply_json(Request *request, Status status, JsonWriter *json, Error *error);

/* Prepares the match as the reply. */
bool reply_match(Request *request, Error *error);

/* These send the prepared reply or the error, and free the request. */
void request_answer(Request *request);
void request_fail(Request *request, const Error *error);
