#include "server/views.h"

#include "views/match.h"
#include "json/build.h"

json_t *web_summary_json(const WebMatch *web) {
    const WebSeats *seats = &web->seats;
    Turn turn = referee_turn(&web->match);
    json_t *view = match_summary_json(&web->match);
    view = with_key(view, "game", json_integer((json_int_t)turn.game + 1));
    view = with_key(view, "ply", json_integer(turn.ply));
    view = with_key(view, "to_move", index_or_null(match_seat_to_move(&web->match)));
    view = with_key(view, "rematch", seats->rematch ? json_integer(seats->rematch) : json_null());
    return with_key(view, "delete_requests",
                    json_pack("[bb]", seats->wants_delete[0], seats->wants_delete[1]));
}

json_t *web_match_json(const WebMatch *web) {
    const Match *match = &web->match;
    json_t *view = with_key(web_summary_json(web), "games", match_games_json(match));
    view = with_key(view, "position", position_string_json(match->rules, &match->position));
    /* A resignation leaves a position that still has moves. */
    return with_key(view, "legal",
                    match_is_over(match) ? json_array()
                                         : legal_moves_json(match->rules, &match->position));
}
