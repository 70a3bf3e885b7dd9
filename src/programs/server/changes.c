/* The routes that change a match. Each reads a command for the service, and runs inside a group
 * commit. */
#include "server/handlers.h"

static const char *const no_keys[] = {NULL};

bool handle_move(Request *request, Error *error) {
    static const char *const keys[] = {"game", "ply", "revision", "move", NULL};
    MatchCommand command = {
        .kind = COMMAND_MOVE,
        .spent = clocks_spent(&request->state->clocks, &request->web.stored, request->arrival)};
    return request_command(request, keys, &command, error) &&
           request_apply(request, SERVER_OPTIONS, command, error) && reply_match(request, error);
}

bool handle_resign(Request *request, Error *error) {
    static const char *const keys[] = {"game", NULL};
    MatchCommand command = {.kind = COMMAND_RESIGN};
    return request_command(request, keys, &command, error) &&
           request_apply(request, SERVER_OPTIONS, command, error) && reply_match(request, error);
}

/* The status is 202 while the request waits for the other seat. */
static bool reply_to_request(Request *request, RequestKind kind, Error *error) {
    bool ok = reply_match(request, error);
    bool is_waiting = request->web.seats.lobby.asked[request->seat] & kind;
    request->status = is_waiting ? STATUS_ACCEPTED : STATUS_OK;
    return ok;
}

bool handle_takeback(Request *request, Error *error) {
    static const char *const keys[] = {"game", "ply", "revision", "moves", NULL};
    MatchCommand command = {.kind = COMMAND_TAKEBACK};
    return request_command(request, keys, &command, error) &&
           request_apply(request, SERVER_OPTIONS, command, error) &&
           reply_to_request(request, REQUEST_TAKEBACK, error);
}

/* If the visitor has started too many matches, the failure rolls the new match back. */
static bool ask_rematch(Request *request, ServiceOptions options, Error *error) {
    return request_body(request, no_keys, error) &&
           request_apply(request, options, (MatchCommand){.kind = COMMAND_REMATCH}, error) &&
           (request->answer != START_REMATCH || request_count_new_match(request, error));
}

bool handle_rematch_request(Request *request, Error *error) {
    return ask_rematch(request, SERVER_OPTIONS, error) &&
           reply_to_request(request, REQUEST_REMATCH, error);
}

/* This older route starts the rematch without asking the other seat. */
bool handle_rematch(Request *request, Error *error) {
    if (!ask_rematch(request, (ServiceOptions){.skip_consent = true}, error)) {
        return false;
    }
    JsonWriter json = object_writer(COMPACT);
    put_number(&json, "id", request->web.seats.lobby.rematch);
    return reply_json(request, request->answer == START_REMATCH ? STATUS_CREATED : STATUS_OK, &json,
                      error);
}

bool handle_delete(Request *request, Error *error) {
    if (!request_apply(request, SERVER_OPTIONS, (MatchCommand){.kind = COMMAND_DELETE}, error)) {
        return false;
    }
    bool is_deleted = request->answer == DELETE_MATCH;
    JsonWriter json = object_writer(COMPACT);
    put_bool(&json, "deleted", is_deleted);
    return reply_json(request, is_deleted ? STATUS_OK : STATUS_ACCEPTED, &json, error);
}

static bool cancel(Request *request, RequestKind kind, Error *error) {
    MatchCommand command = {.kind = COMMAND_CANCEL, .request = kind};
    return request_apply(request, SERVER_OPTIONS, command, error) && reply_match(request, error);
}

bool handle_cancel_takeback(Request *request, Error *error) {
    return cancel(request, REQUEST_TAKEBACK, error);
}

bool handle_cancel_rematch(Request *request, Error *error) {
    return cancel(request, REQUEST_REMATCH, error);
}

bool handle_cancel_delete(Request *request, Error *error) {
    return cancel(request, REQUEST_DELETE, error);
}
