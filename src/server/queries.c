#include "server/handlers.h"
#include "server/state.h"
#include "server/views.h"
#include "views/board.h"
#include "views/guide.h"
#include "views/match.h"
#include "json/build.h"

bool handle_match(Request *request, Error *error) {
    computers_consider(request->server, &request->web.match);
    return reply_json(request, HTTP_OK, web_match_json(&request->web), error);
}

bool handle_seat(Request *request, Error *error) {
    return reply_json(request, HTTP_OK, json_pack("{si}", "seat", request->seat), error);
}

bool handle_rules(Request *request, Error *error) {
    const Rules *own = request->web.match.rules;
    return reply_json(request, HTTP_OK, guide_json(own ? own : request->server->options.rules),
                      error);
}

static bool list_match(Store *store, Span typed, json_t **list, Error *error) {
    uint64_t id = 0;
    if (!span_to_number(typed, UINT32_MAX, &id)) {
        return fail(error, ERROR_MALFORMED, "ids: '%.*s' is not a match id", SPAN_QUOTE(typed));
    }
    WebMatch web = {0};
    bool found = referee_load_web(store, (uint32_t)id, &web, error);
    bool listed = found || is_unreadable_match(error);
    if (listed) {
        *list = with_item(*list,
                          found ? web_summary_json(&web) : damaged_match_json((uint32_t)id, error));
    }
    match_free(&web.match);
    return listed || error->kind == ERROR_MISSING;
}

bool handle_list(Request *request, Error *error) {
    Text typed = {0};
    request_parameter(request, "ids", &typed);
    Span ids[MAX_LISTED_MATCHES];
    size_t count = typed.length > 0
                       ? span_split((Span){typed.data, typed.length}, ',', ids, MAX_LISTED_MATCHES)
                       : 0;
    bool ok = count <= MAX_LISTED_MATCHES ||
              fail(error, ERROR_MALFORMED, "ids: at most %d at a time", MAX_LISTED_MATCHES);
    json_t *list = json_array();
    for (size_t i = 0; ok && i < count; i++) {
        ok = list_match(request->server->store, ids[i], &list, error);
    }
    ok = ok && reply_json(request, HTTP_OK, json_incref(list), error);
    json_decref(list);
    text_free(&typed);
    return ok;
}

static bool read_ply(const Request *request, unsigned plies, uint64_t *ply, Error *error) {
    Text typed = {0};
    request_parameter(request, "ply", &typed);
    *ply = plies;
    bool ok = typed.length == 0 ||
              span_to_number((Span){typed.data, typed.length}, UINT32_MAX, ply) ||
              fail(error, ERROR_MALFORMED, "ply: '%.40s' is not a number of moves", typed.data);
    text_free(&typed);
    return ok && (*ply <= plies || fail(error, ERROR_MISSING, "game %u has only %u move%s",
                                        request->game, plies, plural(plies)));
}

bool handle_board(Request *request, Error *error) {
    const Match *match = &request->web.match;
    size_t game = 0;
    uint64_t ply = 0;
    return request_game(request, &game, error) &&
           read_ply(request, match->games[game].move_count, &ply, error) &&
           reply_json(request, HTTP_OK, board_json(match, game, (unsigned)ply), error);
}
