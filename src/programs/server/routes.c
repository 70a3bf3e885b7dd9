#include "server/routes.h"

#include "http/paths.h"
#include "server/handlers.h"
#include "server/tokens.h"
#include "support/list.h"

#include <string.h>

enum {
    ANYONE = 0,
    SEATED = 1,     /* It needs a token. */
    SAVES = 2,      /* It joins a group commit. */
    INVITED = 4,    /* An invitation will do as the token. */
    SEATS_ONLY = 8, /* It works even if the match cannot be read. */
};

typedef struct Route {
    Method method;
    unsigned needs;
    const char *path;
    Handler *handler;
} Route;

/* A test checks that docs/openapi.yaml has the same routes as this table. */
static const Route routes[] = {
    {METHOD_POST, SEATED | SAVES, "/api/matches/{id}/moves", handle_move},
    {METHOD_POST, SEATED | SAVES, "/api/matches/{id}/resign", handle_resign},
    {METHOD_POST, SEATED | SAVES, "/api/matches/{id}/takeback", handle_takeback},
    {METHOD_DELETE, SEATED | SAVES, "/api/matches/{id}/takeback", handle_cancel_takeback},
    {METHOD_POST, SEATED | SAVES, "/api/matches/{id}/rematch", handle_rematch},
    {METHOD_POST, SEATED | SAVES, "/api/matches/{id}/rematch-request", handle_rematch_request},
    {METHOD_DELETE, SEATED | SAVES, "/api/matches/{id}/rematch-request", handle_cancel_rematch},
    {METHOD_DELETE, SEATED | SAVES, "/api/matches/{id}/delete-request", handle_cancel_delete},
    {METHOD_POST, SEATED | INVITED | SAVES, "/api/matches/{id}/join", handle_join},
    {METHOD_POST, SEATED, "/api/matches/{id}/hint", handle_hint},
    {METHOD_GET, ANYONE, "/api/matches/{id}", handle_match},
    {METHOD_DELETE, SEATED | SAVES | SEATS_ONLY, "/api/matches/{id}", handle_delete},
    {METHOD_GET, SEATED | INVITED, "/api/matches/{id}/seat", handle_seat},
    {METHOD_GET, ANYONE, "/api/matches/{id}/events", handle_events},
    {METHOD_GET, ANYONE, "/api/matches/{id}/live", handle_live},
    {METHOD_GET, ANYONE, "/api/matches/{id}/live/events", handle_live_events},
    {METHOD_GET, ANYONE, "/api/matches/{id}/rules", handle_rules},
    {METHOD_GET, ANYONE, "/api/matches/{id}/games/{game}/board", handle_board},
    {METHOD_GET, ANYONE, "/api/matches/{id}/games/{game}/review", handle_review},
    {METHOD_GET, ANYONE, "/api/matches/{id}/games/{game}/trial", handle_trial},
    {METHOD_GET, ANYONE, "/api/matches", handle_list},
    {METHOD_POST, SAVES, "/api/matches", handle_create},
    {METHOD_GET, ANYONE, "/api/record", handle_record},
    {METHOD_GET, ANYONE, "/api/record/theme", handle_theme},
    {METHOD_GET, ANYONE, "/api/puzzles/{seed}", handle_puzzle},
    {METHOD_GET, ANYONE, "/api/address", handle_address},
    {METHOD_POST, ANYONE, "/api/qr", handle_qr},
    {METHOD_GET, ANYONE, "/api/rules", handle_rules},
    {METHOD_GET, ANYONE, "/api/rules/standard", handle_standard_rules},
    {METHOD_GET, ANYONE, "/{file}", handle_file},
    {METHOD_GET, ANYONE, "/{folder}/{file}", handle_file},
};

static bool read_placeholder(void *context, Span pattern, Span given) {
    Request *request = context;
    if (span_is(pattern, "{file}")) {
        return true;
    }
    if (span_is(pattern, "{folder}")) {
        return !span_is(given, "api");
    }
    uint64_t number = 0;
    bool fits = span_to_number(given, UINT32_MAX, &number);
    *(span_is(pattern, "{id}")     ? &request->id
      : span_is(pattern, "{game}") ? &request->game
                                   : &request->seed) = (uint32_t)number;
    return fits;
}

/* It also copies the path's numbers into the request. */
static bool path_fits(const Route *route, const char *path, Request *request) {
    return path_matches(route->path, path, read_placeholder, request);
}

static bool takes_method(const Route *route, Method method) {
    return route->method == method || (method == METHOD_HEAD && route->handler == handle_file);
}

static const Route *find_route(Request *request) {
    for (const Route *route = routes; route < routes + COUNT_OF(routes); route++) {
        if (takes_method(route, exchange_method(&request->exchange)) &&
            path_fits(route, exchange_path(&request->exchange), request)) {
            return route;
        }
    }
    return NULL;
}

static void refuse_route(Request *request) {
    const Exchange *exchange = &request->exchange;
    const char *path = exchange_path(exchange);
    Text allowed = {0};
    for (const Route *route = routes; route < routes + COUNT_OF(routes); route++) {
        if (path_fits(route, path, request)) {
            text_addf(&allowed, "%s%s", allowed.length > 0 ? ", " : "", method_name(route->method));
        }
    }
    Error error;
    if (allowed.length == 0) {
        error_set(&error, ERROR_MISSING, "there is nothing at '%.80s'", path);
    } else {
        error_set(&error, ERROR_REFUSED, "'%.80s' takes only %s", path, allowed.data);
        exchange_set_header(exchange, "Allow", allowed.data);
    }
    exchange_refuse(exchange, allowed.length == 0 ? STATUS_MISSING : STATUS_WRONG_METHOD,
                    error.message);
    text_free(&allowed);
}

/* Without a token or its key, an unlisted match is reported as missing. */
static bool check_admitted(Request *request, Error *error) {
    const WebSeats *seats = &request->web.seats;
    bool has_token = token_read(span_of(exchange_token(&request->exchange)), &request->token);
    Text key = request_parameter(request, "key");
    request->seat = has_token ? token_seat(seats, &request->token) : NO_SEAT;
    bool is_admitted = request->seat != NO_SEAT || key_opens(seats, (Span){key.data, key.length});
    text_free(&key);
    return is_admitted || no_such_match(request->id, error);
}

static bool load_match(Request *request, Error *error) {
    ServerState *state = request->state;
    bool is_loaded = cache_load(&state->cache, request->id, &request->web, error);
    if (!is_loaded) {
        web_match_free(&request->web);
    } else if (!(request->route->needs & SAVES)) {
        state_track_match(state, &request->web);
    }
    return (is_loaded || is_unreadable_match(error)) && check_admitted(request, error) &&
           (is_loaded || request->route->needs & SEATS_ONLY);
}

static bool check_seated(const Request *request, Error *error) {
    if (!exchange_token(&request->exchange)[0]) {
        return fail(error, ERROR_UNIDENTIFIED,
                    "this needs a seat's token, as 'Authorization: Bearer TOKEN'");
    }
    if (request->seat == NO_SEAT) {
        return fail(error, ERROR_UNIDENTIFIED, "that token opens no seat of match %u", request->id);
    }
    return request->seat != request->web.seats.lobby.invited || request->route->needs & INVITED ||
           fail(error, ERROR_UNIDENTIFIED, "that is an invitation: join the match with it first");
}

static bool run_handler(void *context, Error *error) {
    Request *request = context;
    const Route *route = request->route;
    if (strstr(route->path, "{id}") && !load_match(request, error)) {
        return false;
    }
    if (route->needs & SEATED && !check_seated(request, error)) {
        return false;
    }
    return route->handler(request, error);
}

static void after_commit(void *context, ChangeResult result, const Error *error) {
    Request *request = context;
    ServerState *state = request->state;
    if (result != CHANGE_SAVED && result != CHANGE_REFUSED &&
        request->route->handler == handle_move) {
        clocks_restart_turn(&state->clocks, request->id);
    }
    if (result != CHANGE_SAVED) {
        request_fail(request, error);
        return;
    }
    if (request->answer == DELETE_MATCH) {
        feeds_end(&state->feeds, request->id);
        feeds_reread(&state->feeds); /* It may have been another match's rematch. */
    } else if (request->web.stored.match.score) {
        state_announce_change(state, &request->web);
    }
    request_answer(request);
}

static void serve(Request *request) {
    Error error;
    if (request->route->needs & SAVES) {
        request->change =
            (Change){.context = request, .apply = run_handler, .finish = after_commit};
        commits_submit(&request->state->commits, &request->change);
    } else if (!run_handler(request, &error)) {
        request_fail(request, &error);
    } else if (request->continuation) {
        request->continuation(request, request->continuation_context);
    } else {
        request_answer(request);
    }
}

void route_request(void *state, const Exchange *exchange) {
    Request *request = request_new(state, exchange);
    if (!request) {
        exchange_refuse(exchange, STATUS_BUSY, "the server is out of memory");
        return;
    }
    request->route = find_route(request);
    if (request->route && guard_media_type(exchange, "application/json")) {
        serve(request);
        return;
    }
    if (request->route) {
        exchange_refuse(exchange, STATUS_WRONG_MEDIA_TYPE, "Content-Type must be application/json");
    } else {
        refuse_route(request);
    }
    request_free(request);
}
