#include "match/replay.h"

#include "words/typed.h"

bool replay_move(Match *match, size_t game, Span text, Error *error) {
    unsigned number = game < match->game_count ? match->games[game].move_count + 1 : 1;
    Move move = MOVE_NONE;
    bool ok = false;
    if (match_is_scoreboard(match)) {
        ok = refuse(error, "a scoreboard has no moves");
    } else if (game < match_finished_games(match)) {
        ok = refuse(error, "the game was already over");
    } else if (match_is_over(match)) {
        ok = refuse(error, "the match was already over");
    } else if (game > match_finished_games(match)) {
        ok = refuse(error, "the game before it is not finished");
    } else {
        ok = legal_move_read(match->rules, &match->position, text, &move, error) &&
             match_play(match, move, error);
    }
    return ok || fail_within(error, "game %zu, move %u", game + 1, number);
}

bool replay_moves(Match *match, size_t game, Span moves, Error *error) {
    for (Span move = span_next_word(&moves); move.length > 0; move = span_next_word(&moves)) {
        if (!replay_move(match, game, move, error)) {
            return false;
        }
    }
    return true;
}

static bool apply_ending(Match *match, size_t game, Ending ending, SeatId winner, Error *error) {
    if (game < match_finished_games(match)) {
        const Game *played = &match->games[game];
        return (ending == PLAYED && winner == played->winner) ||
               refuse(error, "its moves play it to the end, with winner %d (%s)", played->winner,
                      match_name(match, played->winner));
    }
    if (match_is_over(match)) {
        return refuse(error, "the match was already over");
    }
    if (game > match_finished_games(match)) {
        return refuse(error, "the game before it is not finished");
    }
    if ((ending == UNFINISHED) != (winner == NO_SEAT)) {
        return refuse(error, "a game has both a winner and an ending, or neither");
    }
    if (match_is_scoreboard(match) && ending != PLAYED) {
        return refuse(error, "a scoreboard holds only played games");
    }
    if (!match_is_scoreboard(match) && ending == PLAYED) {
        unsigned count = match->games[game].move_count;
        return refuse(error, "it is marked as played, but its %u %s not finish it", count,
                      count == 1 ? "move does" : "moves do");
    }
    if (ending == TIMED_OUT &&
        (match_time_to_move(match) == UINT32_MAX || winner == match_seat_to_move(match))) {
        return refuse(error, "it is marked as lost on time, but the loser's clock was not running");
    }
    return ending == UNFINISHED || match_award(match, winner, ending, error);
}

bool replay_ending(Match *match, size_t game, Ending ending, SeatId winner, Error *error) {
    return apply_ending(match, game, ending, winner, error) ||
           fail_within(error, "game %zu", game + 1);
}

bool ending_read(const char *name, Ending *ending, Error *error) {
    *ending = UNFINISHED;
    for (Ending known = PLAYED; name && known <= TIMED_OUT; known++) {
        if (span_is(span_trim(span_of(name)), ending_name(known))) {
            *ending = known;
        }
    }
    return !name || *ending != UNFINISHED ||
           refuse(error, "'%.40s' is not an ending: use played, resigned, time or null", name);
}
