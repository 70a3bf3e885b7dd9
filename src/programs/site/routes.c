#include "site/routes.h"

#include "course/links.h"
#include "http/guards.h"
#include "http/paths.h"
#include "support/list.h"

#include <string.h>

typedef enum {
    ANYONE,
    ANY_LINK,
    OWNER,            /* A student, for their own things. */
    OWNER_OR_TEACHER, /* The teacher says whose, as ?student=ID. */
    ONLY_TEACHER,
} Permission;

typedef struct {
    Method method;
    Permission permission;
    const char *path;
    VisitHandler *handler;
    const char *media_type; /* Of a POST. */
} Route;

/* No path names a student. A version's number counts within the student's own, so there is no way
 * to ask for a classmate's. */
static const Route routes[] = {
    {METHOD_GET, ANY_LINK, "/api/course", show_course, NULL},
    {METHOD_GET, ANY_LINK, "/api/course/ladder", show_ladder, NULL},
    {METHOD_GET, OWNER_OR_TEACHER, "/api/course/me", show_student, NULL},
    {METHOD_POST, OWNER, "/api/course/versions", take_upload, "application/octet-stream"},
    {METHOD_POST, OWNER, "/api/course/versions/{version}/active", choose_version,
     "application/json"},
    {METHOD_GET, OWNER_OR_TEACHER, "/api/course/versions/{version}/file", send_version, NULL},
    {METHOD_GET, OWNER_OR_TEACHER, "/api/course/versions/{version}/games", send_games_page, NULL},
    {METHOD_GET, ONLY_TEACHER, "/api/course/overview", show_overview, NULL},
    {METHOD_GET, ONLY_TEACHER, "/api/course/grades", send_gradebook, NULL},
    {METHOD_GET, ANYONE, "/underboss.html", send_game, NULL},
    {METHOD_GET, ANYONE, "/starters/{file}", send_starter, NULL},
    {METHOD_GET, ANYONE, "/wheels/", list_wheels, NULL},
    {METHOD_GET, ANYONE, "/wheels/{file}", send_wheel, NULL},
    {METHOD_GET, ANYONE, "/codemirror/{file}", send_editor_file, NULL},
    {METHOD_GET, ANYONE, "/{file}", send_page_file, NULL},
    {METHOD_GET, ANYONE, "/{folder}/{file}", send_page_file, NULL},
};

static bool read_placeholder(void *context, Span placeholder, Span given) {
    Visit *visit = context;
    if (span_is(placeholder, "{version}")) {
        uint64_t number = 0;
        bool fits = span_to_number(given, UINT32_MAX, &number);
        visit->number = (uint32_t)number;
        return fits;
    }
    visit->file = given;
    return !span_is(given, "api");
}

static bool takes_method(const Route *route, Method method) {
    return route->method == method || (method == METHOD_HEAD && route->permission == ANYONE);
}

/* The route for the path and the method, or else one for the path alone, or else null. */
static const Route *find_route(Visit *visit) {
    const Route *found = NULL;
    for (const Route *route = routes; route < routes + COUNT_OF(routes); route++) {
        if (path_matches(route->path, exchange_path(visit->exchange), read_placeholder, visit)) {
            if (takes_method(route, exchange_method(visit->exchange))) {
                return route;
            }
            found = found ? found : route;
        }
    }
    return found;
}

static bool read_named_student(Visit *visit, Error *error) {
    Text typed = {0};
    uint64_t id = 0;
    exchange_parameter(visit->exchange, "student", &typed);
    bool ok = span_to_number(span_of(text_string(&typed)), UINT32_MAX, &id) &&
              id > visit->course->settings.level_count;
    text_free(&typed);
    visit->student = (uint32_t)id;
    return ok || fail(error, ERROR_MALFORMED, "the teacher must say whose, as ?student=ID");
}

static bool check_permission(Visit *visit, Permission permission, Error *error) {
    if (permission == ANYONE) {
        return true;
    }
    if (!link_owner(visit->course, exchange_token(visit->exchange), &visit->viewer, error) ||
        !course_reload(visit->course, error)) {
        return false;
    }
    visit->student = visit->viewer;
    if (visit->viewer != TEACHER) {
        Text ignored = {0};
        bool names_student = exchange_parameter(visit->exchange, "student", &ignored);
        text_free(&ignored);
        return (permission != ONLY_TEACHER && !names_student) ||
               fail(error, ERROR_FORBIDDEN, "only the teacher may see that");
    }
    if (permission == OWNER) {
        return fail(error, ERROR_FORBIDDEN, "only the student can do that, with their own link");
    }
    return permission != OWNER_OR_TEACHER || read_named_student(visit, error);
}

static bool serve(Visit *visit, const Route *route, Error *error) {
    const Exchange *exchange = visit->exchange;
    if (!route) {
        return fail(error, ERROR_MISSING, "there is nothing at '%.80s'", exchange_path(exchange));
    }
    if (!check_permission(visit, route->permission, error)) {
        return false;
    }
    char message[96];
    if (!takes_method(route, exchange_method(exchange))) {
        JOIN_INTO(message, "this takes only ", method_name(route->method));
        exchange_set_header(exchange, "Allow", method_name(route->method));
        exchange_refuse(exchange, STATUS_WRONG_METHOD, message);
        return true;
    }
    if (!guard_media_type(exchange, route->media_type)) {
        JOIN_INTO(message, "Content-Type must be ", route->media_type);
        exchange_refuse(exchange, STATUS_WRONG_MEDIA_TYPE, message);
        return true;
    }
    return route->handler(visit, error);
}

void route_visit(void *state, const Exchange *exchange) {
    Visit visit = {.state = state, .course = &((SiteState *)state)->course, .exchange = exchange};
    Error error;
    if (!serve(&visit, find_route(&visit), &error)) {
        refuse_visit(exchange, &error);
    }
}
