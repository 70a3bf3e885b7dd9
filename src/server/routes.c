#include "server/routes.h"

#include "server/handlers.h"
#include "server/state.h"
#include "support/list.h"

#include <string.h>

enum { GET = EVHTTP_REQ_GET, POST = EVHTTP_REQ_POST, DELETE = EVHTTP_REQ_DELETE };
enum {
    ANYONE = 0,
    SEATED = 1,     /* It needs a token. */
    SAVES = 2,      /* It joins a group commit. */
    SEATS_ONLY = 4, /* It does without a match that cannot be read. */
};
enum { MAX_SEGMENTS = 8 };

typedef struct Route {
    unsigned method;
    unsigned needs;
    const char *path;
    Handler *handler;
} Route;

/* A test holds docs/openapi.yaml to this table. */
static const Route routes[] = {
    {POST, SEATED | SAVES, "/api/matches/{id}/moves", handle_move},
    {POST, SEATED | SAVES, "/api/matches/{id}/resign", handle_resign},
    {POST, SEATED | SAVES, "/api/matches/{id}/rematch", handle_rematch},
    {POST, SEATED, "/api/matches/{id}/hint", handle_hint},
    {GET, ANYONE, "/api/matches/{id}", handle_match},
    {DELETE, SEATED | SAVES | SEATS_ONLY, "/api/matches/{id}", handle_delete},
    {GET, SEATED, "/api/matches/{id}/seat", handle_seat},
    {GET, ANYONE, "/api/matches/{id}/events", handle_events},
    {GET, ANYONE, "/api/matches/{id}/rules", handle_rules},
    {GET, ANYONE, "/api/matches/{id}/games/{game}/board", handle_board},
    {GET, ANYONE, "/api/matches/{id}/games/{game}/review", handle_review},
    {GET, ANYONE, "/api/matches", handle_list},
    {POST, SAVES, "/api/matches", handle_create},
    {GET, ANYONE, "/api/rules", handle_rules},
    {GET, ANYONE, "/{file}", handle_file},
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
    *(span_is(pattern, "{id}") ? &request->id : &request->game) = (uint32_t)number;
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

static bool takes_method(const Route *route, unsigned method) {
    return route->method == method || (method == EVHTTP_REQ_HEAD && route->handler == handle_file);
}

static const char *method_name(unsigned method) {
    return method == GET ? "GET" : method == POST ? "POST" : "DELETE";
}

static bool refuse_route(Request *request, const char *path, Error *error) {
    Text allowed = {0};
    for (const Route *route = routes; route < routes + COUNT_OF(routes); route++) {
        if (path_fits(route, path, request)) {
            text_addf(&allowed, "%s%s", allowed.length > 0 ? ", " : "", method_name(route->method));
        }
    }
    if (allowed.length == 0) {
        return fail(error, ERROR_MISSING, "there is nothing at '%.80s'", path);
    }
    reply_header(request, "Allow", allowed.data);
    (void)reject(request, HTTP_BADMETHOD, error, "'%.80s' takes only %s", path, allowed.data);
    text_free(&allowed);
    return false;
}

static bool find_route(Request *request, Error *error) {
    const char *path = request_path(request);
    unsigned method = evhttp_request_get_command(request->http);
    for (const Route *route = routes; route < routes + COUNT_OF(routes); route++) {
        if (takes_method(route, method) && path_fits(route, path, request)) {
            request->route = route;
            return true;
        }
    }
    return refuse_route(request, path, error);
}

static bool load_match(Request *request, Error *error) {
    if (referee_load_web(request->server->store, request->id, &request->web, error)) {
        return true;
    }
    match_free(&request->web.match);
    return request->route->needs & SEATS_ONLY && is_unreadable_match(error);
}

static bool run_handler(void *context, Error *error) {
    Request *request = context;
    const Route *route = request->route;
    return (!strstr(route->path, "{id}") || load_match(request, error)) &&
           (!(route->needs & SEATED) || guard_seat(request, error)) &&
           route->handler(request, error);
}

static void announce(const Request *request) {
    if (request->deleted) {
        streams_end(request->server, request->id);
        streams_recheck(request->server); /* It may have been the rematch of another. */
    } else if (request->web.match.score) {
        streams_publish(request->server, &request->web);
        computers_consider(request->server, &request->web.match);
        if (request->web.seats.rematch != 0) {
            computers_look_at(request->server, request->web.seats.rematch);
        }
    }
}

static void after_commit(void *context, ChangeResult result, const Error *error) {
    Request *request = context;
    if (result == CHANGE_SAVED) {
        announce(request);
        request_answer(request);
        return;
    }
    if (result != CHANGE_REFUSED) {
        request->status = result == CHANGE_UNTRIED ? HTTP_SERVUNAVAIL : HTTP_INTERNAL;
    }
    request_fail(request, error);
}

static void serve(Request *request) {
    Error error;
    guard_reply(request);
    bool ok = guard_site(request, &error) && find_route(request, &error) &&
              guard_media_type(request, &error);
    if (ok && request->route->needs & SAVES) {
        request->change =
            (Change){.context = request, .apply = run_handler, .finish = after_commit};
        commits_submit(request->server, &request->change);
    } else if (!ok || !run_handler(request, &error)) {
        request_fail(request, &error);
    } else if (request->fate == FATE_ANSWER) {
        request_answer(request);
    } else if (request->fate == FATE_STREAM) {
        request_free(request);
    }
}

static void on_request(struct evhttp_request *http, void *server) {
    Connection *connection = connection_of(server, http);
    Request *request = connection ? request_new(server, http) : NULL;
    if (!request) {
        evhttp_send_error(http, HTTP_SERVUNAVAIL, NULL);
        return;
    }
    connection_hold(connection);
    request->visitor = guard_visitor(request, connection->peer);
    serve(request);
}

void routes_open(Server *server) {
    /* All methods come to us, so that a wrong one gets our own answer. */
    evhttp_set_allowed_methods(server->http, UINT16_MAX);
    evhttp_set_gencb(server->http, on_request, server);
}
