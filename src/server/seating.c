/* The routes that make a match and fill its seats. */
#include "match/import.h"
#include "server/handlers.h"
#include "server/tokens.h"
#include "system/entropy.h"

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

static bool is_invitation(const Field *player) {
    return json_object_size(player->json) == 1 && json_is_true(field_key(player, "invite").json);
}

static bool read_players(const Field *body, Seat seats[PLAYERS], SeatId *invited, Error *error) {
    Field players = field_key(body, "players");
    bool ok = field_array(&players, PLAYERS, PLAYERS, error);
    *invited = NO_SEAT;
    for (SeatId seat = FIRST_SEAT; ok && seat <= SECOND_SEAT; seat++) {
        Field player = field_item(&players, (size_t)seat);
        if (is_invitation(&player) && *invited == NO_SEAT) {
            *invited = seat;
        } else {
            ok = read_seat(&player, &seats[seat], error);
        }
    }
    if (ok && *invited != NO_SEAT) {
        seats[*invited] = seat_of(
            SEAT_PERSON,
            names_match(seats[other_seat(*invited)].name.text, "Guest") ? "Friend" : "Guest");
    }
    return ok && seats_settle_names(seats, error) &&
           (seats[0].kind == SEAT_PERSON || seats[1].kind == SEAT_PERSON ||
            refuse(error, "at least one of the players must be a person"));
}

static bool read_listing(const Field *body, WebSeats *seats, Error *error) {
    Field unlisted = field_key(body, "unlisted");
    if (json_is_true(unlisted.json)) {
        seats->watch_key = token_new();
    }
    return !field_is_given(&unlisted) || json_is_boolean(unlisted.json) ||
           refuse_field(&unlisted, error, "true or false");
}

static bool read_settings(const Field *body, MatchSetup *setup, Error *error) {
    Field best_of = field_key(body, "best_of");
    Field deal = field_key(body, "deal");
    return (!field_is_given(&best_of) ||
            field_number(&best_of, 1, MAX_WEB_BEST_OF, &setup->best_of, error)) &&
           (field_is_given(&deal) ? field_number(&deal, 0, UINT32_MAX, &setup->deal, error)
                                  : random_deal(&setup->deal, error)) &&
           field_from(body, setup, error) && field_clock(body, &setup->clock, error);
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
    if (web->seats.watch_key.digits[0]) {
        put_string(&json, "key", web->seats.watch_key.digits);
    }
    put_array(&json, "tokens");
    put_string(&json, NULL, told[FIRST_SEAT]);
    put_string(&json, NULL, told[SECOND_SEAT]);
    return reply_json(request, STATUS_CREATED, &json, error);
}

bool handle_create(Request *request, Error *error) {
    static const char *const keys[] = {"players", "best_of",  "deal", "from",
                                       "clock",   "unlisted", NULL};
    MatchSetup setup = {.kind = MATCH_ON_BOARD, .best_of = 1, .rules = request->services->rules};
    if (!request_body(request, keys, error) ||
        !read_players(&request->body, setup.seats, &request->web.seats.invited, error) ||
        !read_listing(&request->body, &request->web.seats, error) ||
        !read_settings(&request->body, &setup, error) ||
        !request_take_match_allowance(request, error)) {
        return false;
    }
    return match_start(&request->web.stored.match, &setup, error) &&
           register_with_tokens(request, error);
}

bool handle_join(Request *request, Error *error) {
    static const char *const keys[] = {"name", "token", NULL};
    if (request->seat != request->web.seats.invited) {
        return fail(error, ERROR_STALE, "that seat has been taken");
    }
    if (!request_body(request, keys, error)) {
        return false;
    }
    Field name_field = field_key(&request->body, "name");
    Field token_field = field_key(&request->body, "token");
    const char *name = NULL;
    const char *token = NULL;
    Seat person;
    if (!field_string(&name_field, &name, error) || !person_seat(name, &person, error) ||
        !field_string(&token_field, &token, error)) {
        return false;
    }
    if (!token_is_well_formed(token) || token_seat(&request->web.seats, token) != NO_SEAT) {
        return fail(error, ERROR_MALFORMED, "token: expected %d new random digits from 0 to f",
                    2 * TOKEN_BYTES);
    }
    TokenHash hash = token_hash(token);
    return referee_join(request->services->store, &request->web, &person, &hash, error) &&
           reply_match(request, error);
}
