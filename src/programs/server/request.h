/* One request to a route on its way to an answer, and the steps that handlers share. */
#pragma once

#include "server/services.h"
#include "json/fields.h"
#include "json/writer.h"

typedef struct Request Request;

/* Takes over a request whose handler has succeeded, and sees to its answer or its release. */
typedef void Successor(Request *request, void *context);

struct Request {
    Services *services;
    Exchange exchange;
    const struct Route *route;
    double arrival; /* By clocks_now. */
    uint32_t id;    /* From the path. */
    uint32_t game;  /* From the path; counts from 1. */
    uint32_t seed;  /* From the path. */
    Field body;
    WebMatch web; /* Loaded before the handler runs, if the path has an id. */
    Token token;  /* From the Authorization header, if `seat` is not NO_SEAT. */
    SeatId seat;  /* That its token or invitation opens, or NO_SEAT. */

    Status status; /* These three are the reply. */
    const char *media_type;
    Text reply;
    Successor *successor; /* Null if the reply is ready to send. */
    void *successor_context;
    ServiceAnswer answer; /* To the command that request_apply last applied. */
    Change change;
};

typedef bool Handler(Request *request, Error *error);

/* Null if memory runs out. */
Request *request_new(Services *services, const Exchange *exchange);
void request_free(Request *request);

/* Returns true, for a handler to end with. */
bool request_hand_over(Request *request, Successor *successor, void *context);

/* Checks that the body is an object with only these keys, a list that ends with null. */
bool request_body(Request *request, const char *const *keys, Error *error);

/* Checks the body's keys as request_body does, and reads the token's command of that kind. */
bool request_command(Request *request, const char *const *keys, MatchCommand *command,
                     Error *error);

/* Applies a command for the token's seat, stores the change, and sets the request's `answer`. */
bool request_apply(Request *request, ServiceOptions options, MatchCommand command, Error *error);

/* Counts a new match against the visitor's hourly limit, and fails if that is used up. */
bool request_count_new_match(Request *request, Error *error);

/* The game of the path. */
bool request_record(const Request *request, Record *record, Error *error);

/* A parameter of the query, to text_free; empty if there is none. */
Text request_parameter(const Request *request, const char *name);

bool request_has_parameter(const Request *request, const char *name);

/* How many of the record's moves come before the `ply` of the query; all of them by default. */
bool request_move_count(const Request *request, const Record *record, unsigned *count,
                        Error *error);

/* Prepares the reply, and finishes the writer. */
bool reply_json(Request *request, Status status, JsonWriter *json, Error *error);

/* The same for JSON that is finished, which it takes over. */
bool reply_text(Request *request, Status status, Text json, Error *error);

/* Prepares the match as the reply; or only its summary, if the client prefers a minimal one. */
bool reply_match(Request *request, Error *error);

/* These send the prepared reply or the error, and free the request. */
void request_answer(Request *request);
void request_fail(Request *request, const Error *error);
