#include "server/views.h"

#include "views/board.h"
#include "views/match.h"

static void put_wishes(JsonWriter *json, const char *key, const unsigned wishes[PLAYERS],
                       Wish wish) {
    put_array(json, key);
    put_bool(json, NULL, wishes[FIRST_SEAT] & wish);
    put_bool(json, NULL, wishes[SECOND_SEAT] & wish);
    put_end(json);
}

void put_web_summary(JsonWriter *json, const WebMatch *web) {
    const WebSeats *seats = &web->seats;
    put_match_summary(json, web->stored.id, &web->stored.match);
    put_match_turn(json, &web->stored.match);
    put_index(json, "rematch", seats->rematch ? (int64_t)seats->rematch : -1);
    put_index(json, "invited", seats->invited);
    put_wishes(json, "delete_requests", seats->wishes, WISH_DELETE);
    put_wishes(json, "rematch_requests", seats->wishes, WISH_REMATCH);
    put_wishes(json, "takeback_requests", seats->wishes, WISH_TAKEBACK);
    put_takeback_moves(json, &web->stored.match);
    put_object(json, "declined");
    put_wishes(json, "delete", seats->declined, WISH_DELETE);
    put_wishes(json, "rematch", seats->declined, WISH_REMATCH);
    put_wishes(json, "takeback", seats->declined, WISH_TAKEBACK);
    put_end(json);
}

void put_web_match(JsonWriter *json, const WebMatch *web) {
    put_web_summary(json, web);
    put_match_games(json, &web->stored.match);
    put_match_position(json, &web->stored.match);
}

void put_live_match(JsonWriter *json, const WebMatch *web, Liveness liveness, bool with_offers) {
    put_web_summary(json, web);
    put_array(json, "present");
    put_bool(json, NULL, liveness.present[FIRST_SEAT]);
    put_bool(json, NULL, liveness.present[SECOND_SEAT]);
    put_end(json);
    put_match_now(json, &web->stored.match, liveness.spent, with_offers ? WITH_OFFERS : 0);
}
