/* The state of one API request, and the steps that handlers share. */
#pragma once

#include "server/state.h"
#include "json/fields.h"
#include "json/writer.h"

typedef struct Request Request;

/* Continues a request after its handler has returned true. It must answer or free the request. */
typedef void Continuation(Request *request, void *context);

struct Request {
    ServerState *state;
    Exchange exchange;
    const struct Route *route;
    double arrival; /* When it arrived, by clocks_now. */
    uint32_t id;    /* From the path. */
    uint32_t game;  /* From the path; counts from 1. */
    uint32_t seed;  /* From the path. */
    Field body;
    WebMatch web; /* Loaded before the handler runs, if the path has an id. */
    Token token;  /* From the Authorization header, if `seat` is not NO_SEAT. */
    SeatId seat;  /* The seat that its token or invitation opens, or NO_SEAT. */

    Status status; /* The reply's status, followed by its media type and body. */
    const char *media_type;
    Text reply;
    Continuation *continuation; /* Null if the reply is ready to send. */
    void *continuation_context;
    NextStep answer; /* The service's answer in request_apply. */
    Change change;
};

typedef bool Handler(Request *request, Error *error);

/* Null if memory runs out. */
Request *request_new(ServerState *state, const Exchange *exchange);
void request_free(Request *request);

/* Leaves the reply to `continuation`. It returns true, so that a handler can return its result. */
bool request_hand_over(Request *request, Continuation *continuation, void *context);

/* Checks that the body is an object with only these keys, a list that ends with null. */
bool request_body(Request *request, const char *const *keys, Error *error);

/* Checks the body's keys as request_body does, and reads the token's command of that kind. */
bool request_command(Request *request, const char *const *keys, MatchCommand *command,
                     Error *error);

/* Applies a command for the token's seat, stores the change, and sets the request's `answer`. */
bool request_apply(Request *request, ServiceOptions options, MatchCommand command, Error *error);

/* Counts a new match against the visitor's hourly limit, and fails if that is used up. */
bool request_count_new_match(Request *request, Error *error);

/* The record of the game that the path names. */
bool request_record(const Request *request, Record *record, Error *error);

/* A query parameter for the caller to free. It is empty if the parameter is absent. */
Text request_parameter(const Request *request, const char *name);

bool request_has_parameter(const Request *request, const char *name);

/* How many of the record's moves come before the `ply` of the query; all of them by default. */
bool request_move_count(const Request *request, const Record *record, unsigned *count,
                        Error *error);

/* Prepares the reply, and finishes the writer. */
bool reply_json(Request *request, Status status, JsonWriter *json, Error *error);

/* The same for finished JSON text, of which it takes ownership. */
bool reply_text(Request *request, Status status, Text json, Error *error);

/* Prepares the match as the reply; or only its summary, if the client prefers a minimal one. */
bool reply_match(Request *request, Error *error);

/* These send the prepared reply or the error, and free the request. */
void request_answer(Request *request);
void request_fail(Request *request, const Error *error);
