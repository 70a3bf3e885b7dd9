/* The routes by which a game goes on or ends. They run inside a group commit. */
#include "server/handlers.h"
#include "words/typed.h"

/* Play has cleared both seats' requests in the store, so the reply must not show them either. */
static bool reply_after_play(Request *request, Error *error) {
    WebSeats *seats = &request->web.seats;
    seats->wishes[FIRST_SEAT] = seats->wishes[SECOND_SEAT] = 0;
    seats->declined[FIRST_SEAT] = seats->declined[SECOND_SEAT] = 0;
    return reply_match(request, error);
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
    uint32_t spent = clocks_spent(&request->services->clocks, stored, request->arrival);
    return referee_move(request->services->store, stored, match->revision, move, spent, error) &&
           reply_after_play(request, error);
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
           reply_after_play(request, error);
}
