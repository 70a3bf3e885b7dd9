/* The routes that make a match and fill its seats. */
#include "server/handlers.h"
#include "server/tokens.h"
#include "service/read.h"
#include "system/entropy.h"

static bool read_listing(const Field *body, WebSeats *seats, Error *error) {
    Field unlisted = field_key(body, "unlisted");
    if (value_is(unlisted.json, VALUE_TRUE)) {
        seats->watch_key = token_new();
    }
    return !field_is_given(&unlisted) || value_is_boolean(unlisted.json) ||
           refuse_field(&unlisted, error, "true or false");
}

/* The tokens are sent once, in this reply. Only their hashes are stored. */
static bool register_with_tokens(Request *request, Error *error) {
    WebMatch *web = &request->web;
    SeatId invited = web->seats.lobby.invited;
    Token tokens[PLAYERS] = {token_new(), token_new()};
    if (invited != NO_SEAT) {
        tokens[invited] = token_invitation(&tokens[other_seat(invited)]);
    }
    const char *sent[PLAYERS] = {NULL, NULL};
    for (SeatId seat = FIRST_SEAT; seat <= SECOND_SEAT; seat++) {
        if (web->stored.match.seats[seat].kind == SEAT_PERSON) {
            sent[seat] = tokens[seat].digits;
            web->seats.token_hashes[seat] = token_hash(&tokens[seat]);
        }
    }
    if (!referee_register_web(request->state->store, web, error)) {
        return false;
    }
    JsonWriter json = object_writer(COMPACT);
    put_number(&json, "id", web->stored.id);
    if (web->seats.watch_key.digits[0]) {
        put_string(&json, "key", web->seats.watch_key.digits);
    }
    put_array(&json, "tokens");
    put_string(&json, NULL, sent[FIRST_SEAT]);
    put_string(&json, NULL, sent[SECOND_SEAT]);
    return reply_json(request, STATUS_CREATED, &json, error);
}

bool handle_create(Request *request, Error *error) {
    static const char *const keys[] = {"players", "best_of",  "deal", "from",
                                       "clock",   "unlisted", NULL};
    MatchSetup setup = {.rules = request->state->rules};
    if (!request_body(request, keys, error) || !random_deal(&setup.deal, error) ||
        !setup_read(&request->body, &setup, &request->web.seats.lobby.invited, error) ||
        !read_listing(&request->body, &request->web.seats, error) ||
        !request_count_new_match(request, error)) {
        return false;
    }
    return match_start(&request->web.stored.match, &setup, error) &&
           register_with_tokens(request, error);
}

static bool read_new_token(const Request *request, TokenHash *hash, Error *error) {
    Field field = field_key(&request->body, "token");
    const char *digits = NULL;
    Token token;
    if (!field_string(&field, &digits, error)) {
        return false;
    }
    if (!token_read(span_of(digits), &token) ||
        token_seat(&request->web.seats, &token) != NO_SEAT) {
        return fail(error, ERROR_MALFORMED, "token: expected %d new random digits from 0 to f",
                    2 * TOKEN_BYTES);
    }
    *hash = token_hash(&token);
    return true;
}

/* The friend chooses their own token, which replaces the invitation. */
bool handle_join(Request *request, Error *error) {
    static const char *const keys[] = {"name", "token", NULL};
    WebSeats *seats = &request->web.seats;
    MatchCommand command = {.kind = COMMAND_JOIN};
    if (!request_command(request, keys, &command, error) ||
        !request_apply(request, SERVER_OPTIONS, command, error) ||
        !read_new_token(request, &seats->token_hashes[request->seat], error)) {
        return false;
    }
    store_save_web_seats(request->state->store, request->web.stored.id, seats);
    return reply_match(request, error);
}
