#include "views/web_match.h"

#include "views/board.h"
#include "views/match.h"

static void put_flags(JsonWriter *json, const char *key, bool first, bool second) {
    put_array(json, key);
    put_bool(json, NULL, first);
    put_bool(json, NULL, second);
    put_end(json);
}

static void put_requests(JsonWriter *json, const char *key, const unsigned requests[PLAYERS],
                         RequestKind kind) {
    put_flags(json, key, requests[FIRST_SEAT] & kind, requests[SECOND_SEAT] & kind);
}

void put_web_summary(JsonWriter *json, uint32_t id, const Match *match, const Lobby *lobby) {
    put_match_summary(json, id, match);
    put_match_turn(json, match);
    put_index(json, "rematch", lobby->rematch ? (int64_t)lobby->rematch : -1);
    put_index(json, "invited", lobby->invited);
    put_requests(json, "delete_requests", lobby->asked, REQUEST_DELETE);
    put_requests(json, "rematch_requests", lobby->asked, REQUEST_REMATCH);
    put_requests(json, "takeback_requests", lobby->asked, REQUEST_TAKEBACK);
    put_array(json, "takeback_moves");
    put_number(json, NULL, match_takeback_moves(match, FIRST_SEAT));
    put_number(json, NULL, match_takeback_moves(match, SECOND_SEAT));
    put_end(json);
    put_object(json, "declined");
    put_requests(json, "delete", lobby->declined, REQUEST_DELETE);
    put_requests(json, "rematch", lobby->declined, REQUEST_REMATCH);
    put_requests(json, "takeback", lobby->declined, REQUEST_TAKEBACK);
    put_end(json);
}

void put_web_match(JsonWriter *json, uint32_t id, const Match *match, const Lobby *lobby) {
    put_web_summary(json, id, match, lobby);
    put_match_games(json, match);
    put_match_position(json, match);
}

void put_live_match(JsonWriter *json, uint32_t id, const Match *match, const Lobby *lobby,
                    LiveState live) {
    Record record = match_record(match, match->game_count - 1);
    uint32_t allowed = match_time_to_move(match);
    int64_t time_left = live.spent < allowed ? allowed - live.spent : 0;
    put_web_summary(json, id, match, lobby);
    put_flags(json, "present", live.present[FIRST_SEAT], live.present[SECOND_SEAT]);
    put_index(json, "running_time", allowed == UINT32_MAX ? -1 : time_left);
    put_object(json, "board");
    put_number(json, "game", (int64_t)match->game_count);
    put_board_parts(json, &record, record.move_count, live.with_offers ? WITH_OFFERS : 0);
    put_end(json);
}
