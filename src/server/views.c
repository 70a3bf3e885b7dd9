#include "server/views.h"

#include "views/match.h"

void put_web_summary(JsonWriter *json, const WebMatch *web) {
    const WebSeats *seats = &web->seats;
    put_match_summary(json, web->stored.id, &web->stored.match);
    put_match_turn(json, &web->stored.match);
    put_index(json, "rematch", seats->rematch ? (int64_t)seats->rematch : -1);
    put_array(json, "delete_requests");
    put_bool(json, NULL, seats->wants_delete[FIRST_SEAT]);
    put_bool(json, NULL, seats->wants_delete[SECOND_SEAT]);
    put_end(json);
}

void put_web_match(JsonWriter *json, const WebMatch *web) {
    put_web_summary(json, web);
    put_match_games(json, &web->stored.match);
    put_match_position(json, &web->stored.match);
}
