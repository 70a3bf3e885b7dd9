/* The routes that change a match. They run inside a group commit. */
#include "match/import.h"
#include "server/handlers.h"
#include "server/tokens.h"
#include "system/entropy.h"
#include "words/typed.h"

/* Text is a name unless it names a computer. An object says which it is. */
static bool read_seat(const Field *player, Seat *seat, Error *error) {
    static const char *const keys[] = {"name", "level", NULL};
    const char *typed = NULL;
    if (!json_is_object(player->json)) {
        return field_string(player, &typed, error) && seat_read(typed, seat, error);
    }
    Field name = field_key(player, "name");
    Field level = field_key(player, "level");
    if (!field_object(player, keys, error)) {
        return false;
    }
    if (!field_is_given(&level)) {
        return field_string(&name, &typed, error) && person_seat(typed, seat, error);
    }
    Level number = {0};
    bool ok = field_level(&level, &number, error) &&
              (!name.json || fail(error, ERROR_MALFORMED,
                                  "%s: give either 'name' or 'level', not both", player->path));
    *seat = computer_seat(number);
    return ok;
}

static bool read_players(const Field *body, Seat seats[PLAYERS], Error *error) {
    Field players = field_key(body, "players");
    bool ok = field_array(&players, PLAYERS, PLAYERS, error);
    for (unsigned seat = 0; ok && seat < PLAYERS; seat++) {
        Field player = field_item(&players, seat);
        ok = read_seat(&player, &seats[seat], error);
    }
    return ok && seats_settle_names(seats, error) &&
           (seats[0].kind == SEAT_PERSON || seats[1].kind == SEAT_PERSON ||
            refuse(error, "at least one of the players must be a person"));
}

static bool read_settings(const Field *body, MatchSetup *setup, Error *error) {
    Field best_of = field_key(body, "best_of");
    Field deal = field_key(body, "deal");
    return (!field_is_given(&best_of) ||
            field_number(&best_of, 1, MAX_WEB_BEST_OF, &setup->best_of, error)) &&
           (field_is_given(&deal) ? field_number(&deal, 0, UINT32_MAX, &setup->deal, error)
                                  : random_deal(&setup->deal, error)) &&
           field_from(body, setup, error);
}

static bool take_match_allowance(Request *request, Error *error) {
    return visitor_take_allowance(request->exchange.visitor, MATCHES_PER_HOUR) ||
           fail(error, ERROR_TOO_MANY,
                "your address may start %d matches an hour; try again shortly", MATCHES_PER_HOUR);
}

/* A token is told once, and then known only by its hash. */
static bool register_with_tokens(Request *request, Error *error) {
    WebMatch *web = &request->web;
    Token tokens[PLAYERS];
    const char *told[PLAYERS] = {NULL, NULL};
    for (SeatId seat = FIRST_SEAT; seat <= SECOND_SEAT; seat++) {
        if (web->stored.match.seats[seat].kind == SEAT_PERSON) {
            tokens[seat] = token_new();
            told[seat] = tokens[seat].digits;
            web->seats.token_hashes[seat] = token_hash(told[seat]);
        }
    }
    if (!referee_register_web(request->services->store, web, error)) {
        return false;
    }
    JsonWriter json = object_writer(COMPACT);
    put_number(&json, "id", web->stored.id);
    put_array(&json, "tokens");
    put_string(&json, NULL, told[FIRST_SEAT]);
    put_string(&json, NULL, told[SECOND_SEAT]);
    return reply_json(request, STATUS_CREATED, &json, error);
}

bool handle_create(Request *request, Error *error) {
    static const char *const keys[] = {"players", "best_of", "deal", "from", NULL};
    MatchSetup setup = {.kind = MATCH_ON_BOARD, .best_of = 1, .rules = request->services->rules};
    if (!request_body(request, keys, error) || !read_players(&request->body, setup.seats, error) ||
        !read_settings(&request->body, &setup, error) || !take_match_allowance(request, error)) {
        return false;
    }
    return match_start(&request->web.stored.match, &setup, error) &&
           register_with_tokens(request, error);
}

bool handle_move(Request *request, Error *error) {
    static const char *const keys[] = {"game", "ply", "revision", "move", NULL};
    if (!request_body(request, keys, error)) {
        return false;
    }
    StoredMatch *stored = &request->web.stored;
    const Match *match = &stored->match;
    Field field = field_key(&request->body, "move");
    const char *typed = NULL;
    Move move = MOVE_NONE;
    if (!field_string(&field, &typed, error) || !request_check_own_turn(request, error) ||
        !legal_move_read(match->rules, &match->position, span_of(typed), &move, error)) {
        return false;
    }
    return referee_move(request->services->store, stored, match->revision, move, error) &&
           reply_match(request, error);
}

bool handle_takeback(Request *request, Error *error) {
    static const char *const keys[] = {"game", "ply", "revision", NULL};
    StoredMatch *stored = &request->web.stored;
    if (stored->match.seats[other_seat(request->seat)].kind != SEAT_COMPUTER) {
        return fail(error, ERROR_FORBIDDEN, "a move can be taken back only against the computer");
    }
    return request_body(request, keys, error) && request_check_turn(request, error) &&
           referee_takeback(request->services->store, stored, stored->match.revision, request->seat,
                            error) &&
           reply_match(request, error);
}

bool handle_resign(Request *request, Error *error) {
    static const char *const keys[] = {"game", NULL};
    if (!request_body(request, keys, error)) {
        return false;
    }
    Field field = field_key(&request->body, "game");
    uint32_t game = 0;
    return field_number(&field, 0, UINT32_MAX, &game, error) &&
           referee_resign(request->services->store, &request->web.stored, (size_t)game - 1,
                          request->seat, error) &&
           reply_match(request, error);
}

bool handle_rematch(Request *request, Error *error) {
    static const char *const keys[] = {NULL};
    WebMatch *web = &request->web;
    bool is_new = web->seats.rematch == 0 && match_is_over(&web->stored.match);
    uint32_t deal = 0;
    if (!request_body(request, keys, error) || !random_deal(&deal, error) ||
        (is_new && !take_match_allowance(request, error))) {
        return false;
    }
    if (!referee_rematch(request->services->store, web, deal, error)) {
        return false;
    }
    JsonWriter json = object_writer(COMPACT);
    put_number(&json, "id", web->seats.rematch);
    return reply_json(request, is_new ? STATUS_CREATED : STATUS_OK, &json, error);
}

bool handle_delete(Request *request, Error *error) {
    if (!referee_ask_delete(request->services->store, request->id, &request->web.seats,
                            request->seat, &request->deleted, error)) {
        return false;
    }
    JsonWriter json = object_writer(COMPACT);
    put_bool(&json, "deleted", request->deleted);
    return reply_json(request, request->deleted ? STATUS_OK : STATUS_ACCEPTED, &json, error);
}
