#include "match/requests.h"

#include "words/refusal.h"

Turn match_turn(const Match *match) {
    size_t game = match->game_count - 1;
    return (Turn){game, match->games[game].move_count};
}

static bool check_under_way(const Match *match, Error *error) {
    if (match_is_scoreboard(match)) {
        return refuse(error, "the match is a scoreboard, and has no board to play on");
    }
    return !match_is_over(match) || fail(error, ERROR_STALE, "the match is over");
}

static bool check_game(const Match *match, size_t game, Error *error) {
    return check_under_way(match, error) &&
           (game == match_turn(match).game ||
            fail(error, ERROR_STALE, "the match is now in game %zu", match->game_count));
}

bool match_check_turn(const Match *match, Turn turn, Error *error) {
    return check_game(match, turn.game, error) &&
           (turn.ply == match_turn(match).ply ||
            fail(error, ERROR_STALE, "the game is now at move %u", match_turn(match).ply + 1));
}

bool match_request_move(Match *match, Revision revision, Move move, Error *error) {
    return check_under_way(match, error) &&
           (revision == match->revision ||
            fail(error, ERROR_STALE, "the match is now in game %zu, at move %u", match->game_count,
                 match_turn(match).ply + 1)) &&
           move_check(match->rules, &match->position, move, error) &&
           match_play(match, move, error);
}

bool match_request_resign(Match *match, size_t game, SeatId seat, Error *error) {
    return check_game(match, game, error) && match_award(match, other_seat(seat), RESIGNED, error);
}

bool match_request_score(Match *match, const char *name, Error *error) {
    if (!match_is_scoreboard(match)) {
        return refuse(error,
                      "the match is played on the board, so only its games can change its score");
    }
    SeatId seat = NO_SEAT;
    return match_find_seat(match, name, &seat, error) && match_award(match, seat, PLAYED, error);
}
