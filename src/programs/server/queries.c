/* The routes that read one match. */
#include "server/handlers.h"
#include "server/tokens.h"
#include "views/board.h"
#include "views/guide.h"
#include "views/practice.h"

bool handle_match(Request *request, Error *error) {
    return reply_match(request, error);
}

static void leave_to_stream(Request *request, void *context) {
    (void)context;
    request_free(request);
}

static bool start_stream(Request *request, Audience audience, Error *error) {
    return feeds_watch(&request->state->feeds, &request->exchange, &request->web, audience,
                       error) &&
           request_hand_over(request, leave_to_stream, NULL);
}

static Audience live_audience(const Request *request) {
    return request->seat == NO_SEAT || request->seat == request->web.seats.lobby.invited
               ? FOR_WATCHERS
               : (Audience)request->seat;
}

bool handle_events(Request *request, Error *error) {
    return start_stream(request, FOR_WHOLE_MATCH, error);
}

bool handle_live_events(Request *request, Error *error) {
    return start_stream(request, live_audience(request), error);
}

bool handle_live(Request *request, Error *error) {
    return reply_text(request, STATUS_OK,
                      feeds_view(&request->state->feeds, &request->web, live_audience(request)),
                      error);
}

/* An older release made invitations at random and not from the host's token. Such an invitation
 * cannot be worked out again, and is left out. */
static void put_friend_invitation(JsonWriter *json, const WebSeats *seats, const Token *host) {
    Token invitation = token_invitation(host);
    if (token_seat(seats, &invitation) == seats->lobby.invited) {
        put_string(json, "friend_invitation", invitation.digits);
    }
}

bool handle_seat(Request *request, Error *error) {
    const WebSeats *seats = &request->web.seats;
    JsonWriter json = object_writer(COMPACT);
    put_number(&json, "seat", request->seat);
    if (request->seat == seats->lobby.invited) {
        put_bool(&json, "invitation", true);
    } else if (seats->lobby.invited != NO_SEAT) {
        put_friend_invitation(&json, seats, &request->token);
    }
    if (seats->watch_key.digits[0]) {
        put_string(&json, "key", seats->watch_key.digits);
    }
    return reply_json(request, STATUS_OK, &json, error);
}

static bool reply_rules(Request *request, const Rules *rules, Error *error) {
    JsonWriter json = object_writer(COMPACT);
    put_guide(&json, rules);
    return reply_json(request, STATUS_OK, &json, error);
}

bool handle_rules(Request *request, Error *error) {
    const Rules *rules = request->id ? request->web.stored.match.rules : request->state->rules;
    return reply_rules(request, rules, error);
}

bool handle_standard_rules(Request *request, Error *error) {
    Rules rules;
    rules_standard(&rules);
    return reply_rules(request, &rules, error);
}

static bool branch_off(const Request *request, Record *record, unsigned *count, Error *error) {
    Text moves = request_parameter(request, "then");
    bool ok = record_branch(record, count, (Span){moves.data, moves.length}, error);
    text_free(&moves);
    return ok;
}

bool handle_board(Request *request, Error *error) {
    Record record;
    unsigned count = 0;
    if (!request_record(request, &record, error) ||
        !request_move_count(request, &record, &count, error) ||
        !branch_off(request, &record, &count, error)) {
        return false;
    }
    JsonWriter json = object_writer(COMPACT);
    put_number(&json, "game", request->game);
    put_board(&json, &record, count);
    if (request_has_parameter(request, "lessons")) {
        put_lessons(&json, &record, count);
    }
    return reply_json(request, STATUS_OK, &json, error);
}
