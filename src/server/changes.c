#include "server/handlers.h"
#include "server/state.h"
#include "server/tokens.h"
#include "server/views.h"
#include "system/entropy.h"
#include "json/build.h"

static bool read_players(const Field *body, Name names[PLAYERS], MatchSetup *setup, Error *error) {
    Field players = field_key(body, "players");
    const char *typed[PLAYERS] = {"", ""};
    bool ok = field_array(&players, PLAYERS, PLAYERS, error);
    for (unsigned seat = 0; ok && seat < PLAYERS; seat++) {
        Field player = field_item(&players, seat);
        ok = field_string(&player, &typed[seat], error);
    }
    return ok && referee_seat_players(typed, names, setup, error) &&
           (setup->levels[0] == HUMAN || setup->levels[1] == HUMAN ||
            refuse(error, "at least one of the players must be a person"));
}

static bool read_settings(const Field *body, MatchSetup *setup, Error *error) {
    Field best_of = field_key(body, "best_of");
    Field deal = field_key(body, "deal");
    return (!field_is_given(&best_of) ||
            field_number(&best_of, 1, MAX_WEB_BEST_OF, &setup->best_of, error)) &&
           (field_is_given(&deal) ? field_number(&deal, 0, UINT32_MAX, &setup->deal, error)
                                  : random_deal(&setup->deal, error));
}

static bool take_match_allowance(Request *request, Error *error) {
    return visitor_take_match(request->visitor) ||
           reject(request, HTTP_TOO_MANY, error,
                  "your address may start %d matches an hour; try again shortly", MATCHES_PER_HOUR);
}

/* Gives the seat its token, which is told once and then known only by its hash. */
static json_t *issue_token(WebMatch *web, unsigned seat) {
    if (web->match.levels[seat] != HUMAN) {
        return json_null();
    }
    Token token = token_new();
    web->seats.token_hashes[seat] = token_hash(token.digits);
    return json_string(token.digits);
}

bool handle_create(Request *request, Error *error) {
    static const char *const keys[] = {"players", "best_of", "deal", NULL};
    Server *server = request->server;
    WebMatch *web = &request->web;
    MatchSetup setup = {.best_of = 1, .origin = ORIGIN_WEB, .rules = server->options.rules};
    Name names[PLAYERS];
    if (!request_body(request, keys, error) ||
        !read_players(&request->body, names, &setup, error) ||
        !read_settings(&request->body, &setup, error) || !take_match_allowance(request, error) ||
        !match_start(&web->match, &setup, error)) {
        return false;
    }
    json_t *tokens = json_pack("[oo]", issue_token(web, 0), issue_token(web, 1));
    bool ok =
        referee_register_web(server->store, web, error) &&
        reply_json(request, HTTP_CREATED,
                   json_pack("{sI sO}", "id", (json_int_t)web->match.score->id, "tokens", tokens),
                   error);
    json_decref(tokens);
    return ok;
}

bool handle_move(Request *request, Error *error) {
    static const char *const keys[] = {"game", "ply", "move", NULL};
    if (!request_body(request, keys, error)) {
        return false;
    }
    Field field = field_key(&request->body, "move");
    const char *move = NULL;
    Turn turn;
    return field_string(&field, &move, error) && request_own_turn(request, &turn, error) &&
           referee_move(request->server->store, &request->web.match, turn, span_of(move), error) &&
           reply_json(request, HTTP_OK, web_match_json(&request->web), error);
}

bool handle_resign(Request *request, Error *error) {
    static const char *const keys[] = {"game", NULL};
    if (!request_body(request, keys, error)) {
        return false;
    }
    Field field = field_key(&request->body, "game");
    uint32_t game = 0;
    return field_number(&field, 0, UINT32_MAX, &game, error) &&
           referee_resign(request->server->store, &request->web.match, (size_t)game - 1,
                          request->seat, error) &&
           reply_json(request, HTTP_OK, web_match_json(&request->web), error);
}

bool handle_rematch(Request *request, Error *error) {
    static const char *const keys[] = {NULL};
    WebMatch *web = &request->web;
    bool is_new = web->seats.rematch == 0 && match_is_over(&web->match);
    uint32_t deal = 0;
    return request_body(request, keys, error) && random_deal(&deal, error) &&
           (!is_new || take_match_allowance(request, error)) &&
           referee_rematch(request->server->store, web, deal, error) &&
           reply_json(request, is_new ? HTTP_CREATED : HTTP_OK,
                      json_pack("{sI}", "id", (json_int_t)web->seats.rematch), error);
}

bool handle_delete(Request *request, Error *error) {
    return referee_ask_delete(request->server->store, request->id, &request->web.seats,
                              request->seat, &request->deleted, error) &&
           reply_json(request, request->deleted ? HTTP_OK : HTTP_ACCEPTED,
                      json_pack("{sb}", "deleted", request->deleted), error);
}
