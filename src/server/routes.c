#include "server/routes.h"

#include "server/handlers.h"
#include "support/list.h"

#include <string.h>

enum {
    ANYONE = 0,
    SEATED = 1,     /* It needs a token. */
    SAVES = 2,      /* It joins a group commit. */
    SEATS_ONLY = 4, /* It does without a match that cannot be read. */
};
enum { MAX_SEGMENTS = 8 };

typedef struct Route {
    Method method;
    unsigned needs;
    const char *path;
    Handler *handler;
} Route;

/* A test holds docs/openapi.yaml to this table. */
static const Route routes[] = {
    {METHOD_POST, SEATED | SAVES, "/api/matches/{id}/moves", handle_move},
    {METHOD_POST, SEATED | SAVES, "/api/matches/{id}/takeback", handle_takeback},
    {METHOD_POST, SEATED | SAVES, "/api/matches/{id}/resign", handle_resign},
    {METHOD_POST, SEATED | SAVES, "/api/matches/{id}/rematch", handle_rematch},
    {METHOD_POST, SEATED, "/api/matches/{id}/hint", handle_hint},
    {METHOD_GET, ANYONE, "/api/matches/{id}", handle_match},
    {METHOD_DELETE, SEATED | SAVES | SEATS_ONLY, "/api/matches/{id}", handle_delete},
    {METHOD_GET, SEATED, "/api/matches/{id}/seat", handle_seat},
    {METHOD_GET, ANYONE, "/api/matches/{id}/events", handle_events},
    {METHOD_GET, ANYONE, "/api/matches/{id}/rules", handle_rules},
    {METHOD_GET, ANYONE, "/api/matches/{id}/games/{game}/board", handle_board},
    {METHOD_GET, ANYONE, "/api/matches/{id}/games/{game}/review", handle_review},
    {METHOD_GET, ANYONE, "/api/matches/{id}/games/{game}/trial", handle_trial},
    {METHOD_GET, ANYONE, "/api/matches", handle_list},
    {METHOD_POST, SAVES, "/api/matches", handle_create},
    {METHOD_GET, ANYONE, "/api/record", handle_record},
    {METHOD_GET, ANYONE, "/api/puzzles/{seed}", handle_puzzle},
    {METHOD_GET, ANYONE, "/api/rules", handle_rules},
    {METHOD_GET, ANYONE, "/{file}", handle_file},
};

static bool segment_fits(Span pattern, Span given, Request *request) {
    if (pattern.length == 0 || pattern.start[0] != '{') {
        return pattern.length == given.length && !memcmp(pattern.start, given.start, given.length);
    }
    if (span_is(pattern, "{file}")) {
        return true;
    }
    uint64_t number = 0;
    bool fits = span_to_number(given, UINT32_MAX, &number);
    *(span_is(pattern, "{id}")     ? &request->id
      : span_is(pattern, "{game}") ? &request->game
                                   : &request->seed) = (uint32_t)number;
    return fits;
}

/* Also takes the path's numbers into the request. */
static bool path_fits(const Route *route, const char *path, Request *request) {
    Span pattern[MAX_SEGMENTS];
    Span given[MAX_SEGMENTS];
    size_t count = span_split(span_of(route->path), '/', pattern, MAX_SEGMENTS);
    bool fits = count == span_split(span_of(path), '/', given, MAX_SEGMENTS);
    for (size_t i = 0; fits && i < count; i++) {
        fits = segment_fits(pattern[i], given[i], request);
    }
    return fits;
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

static bool load_match(Request *request, Error *error) {
    if (referee_load_web(request->services->store, request->id, &request->web, error)) {
        return true;
    }
    web_match_free(&request->web);
    return request->route->needs & SEATS_ONLY && is_unreadable_match(error);
}

static bool run_handler(void *context, Error *error) {
    Request *request = context;
    const Route *route = request->route;
    if (strstr(route->path, "{id}") && !load_match(request, error)) {
        return false;
    }
    if (route->needs & SEATED && !request_find_seat(request, error)) {
        return false;
    }
    return route->handler(request, error);
}

void announce_match(void *context, const WebMatch *web) {
    Services *services = context;
    feeds_publish(&services->feeds, web);
    computers_consider(&services->computers, &web->stored);
    if (web->seats.rematch != 0) {
        computers_look_at(&services->computers, web->seats.rematch);
    }
}

static void after_commit(void *context, ChangeResult result, const Error *error) {
    Request *request = context;
    Services *services = request->services;
    if (result != CHANGE_SAVED) {
        request_fail(request, error);
        return;
    }
    if (request->deleted) {
        feeds_end(&services->feeds, request->id);
        feeds_reread(&services->feeds); /* It may have been the rematch of another. */
    } else if (request->web.stored.match.score) {
        announce_match(services, &request->web);
    }
    request_answer(request);
}

static void serve(Request *request) {
    Error error;
    if (request->route->needs & SAVES) {
        request->change =
            (Change){.context = request, .apply = run_handler, .finish = after_commit};
        commits_submit(&request->services->commits, &request->change);
    } else if (!run_handler(request, &error)) {
        request_fail(request, &error);
    } else if (request->fate == FATE_ANSWER) {
        request_answer(request);
    } else if (request->fate == FATE_STREAM) {
        request_free(request);
    }
}

void route_request(void *services, const Exchange *exchange) {
    Request *request = request_new(services, exchange);
    if (!request) {
        exchange_refuse(exchange, STATUS_BUSY, "the server is out of memory");
        return;
    }
    request->route = find_route(request);
    if (request->route && guard_media_type(exchange)) {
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
