#include "match/requests.h"

#include "words/refusal.h"

Turn match_turn(const Match *match) {
    return (Turn){match->game_count - 1, match->position.ply};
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

static bool check_revision(const Match *match, Revision revision, Error *error) {
    return check_under_way(match, error) &&
           (revision == match->revision ||
            fail(error, ERROR_STALE, "the match is now in game %zu, at move %u", match->game_count,
                 match_turn(match).ply + 1));
}

bool match_request_move(Match *match, Revision revision, Move move, uint32_t spent, Error *error) {
    uint32_t left = match_time_to_move(match);
    return check_revision(match, revision, error) &&
           (spent < left || fail(error, ERROR_STALE, "your time has run out")) &&
           move_check(match->rules, &match->position, move, error) &&
           match_play_timed(match, move, left == UINT32_MAX ? 0 : spent, error);
}

bool match_request_time_out(Match *match, Revision revision, Error *error) {
    return check_revision(match, revision, error) &&
           match_award(match, other_seat(match_seat_to_move(match)), TIMED_OUT, error);
}

unsigned match_takeback_moves(const Match *match, SeatId seat) {
    SeatId mover = match_seat_to_move(match);
    unsigned moves = mover == seat ? PLAYERS : 1;
    return mover != NO_SEAT && moves <= match->games[match->game_count - 1].move_count ? moves : 0;
}

bool match_check_takeback(const Match *match, SeatId seat, Error *error) {
    return check_under_way(match, error) &&
           (match_takeback_moves(match, seat) > 0 ||
            refuse(error, "you have made no move in this game to take back"));
}

bool match_request_takeback(Match *match, Revision revision, SeatId seat, Error *error) {
    if (!check_revision(match, revision, error) || !match_check_takeback(match, seat, error)) {
        return false;
    }
    match_take_back(match, match->position.ply - match_takeback_moves(match, seat));
    return true;
}

bool match_request_hint(Match *match, Revision revision, Error *error) {
    if (!check_revision(match, revision, error)) {
        return false;
    }
    aids_mark(&match->games[match->game_count - 1].aids, AID_HINT, match->position.ply);
    return true;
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
