#include "service/check.h"

#include "service/consent.h"
#include "words/refusal.h"
#include "words/typed.h"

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

static bool check_turn(const Match *match, Turn seen, Error *error) {
    if (!check_game(match, seen.game, error)) {
        return false;
    }
    Turn now = match_turn(match);
    if (seen.ply != now.ply) {
        return fail(error, ERROR_STALE, "the game is now at move %u", now.ply + 1);
    }
    return seen.revision == now.revision ||
           fail(error, ERROR_STALE, "a move has been taken back since");
}

/* The turn is checked first, so that a move that was sent twice is stale and not forbidden. */
static bool check_own_turn(const Match *match, const MatchCommand *command, Error *error) {
    return check_turn(match, command->turn, error) &&
           (match_seat_to_move(match) == command->seat ||
            fail(error, ERROR_FORBIDDEN, "it is not your turn"));
}

static bool is_out_of_time(const Match *match, uint32_t spent) {
    uint32_t allowed = match_time_to_move(match);
    return allowed != UINT32_MAX && spent >= allowed;
}

static bool check_move(const Match *match, const MatchCommand *command, Error *error) {
    Move move = command->move;
    if (!check_own_turn(match, command, error)) {
        return false;
    }
    bool is_legal = command->notation ? legal_move_read(match->rules, &match->position,
                                                        span_of(command->notation), &move, error)
                                      : move_check(match->rules, &match->position, move, error);
    return is_legal && (!is_out_of_time(match, command->spent) ||
                        fail(error, ERROR_STALE, "your time has run out"));
}

static bool check_time_out(const Match *match, const MatchCommand *command, Error *error) {
    return check_turn(match, command->turn, error) &&
           (is_out_of_time(match, command->spent) ||
            fail(error, ERROR_STALE, "there is time left"));
}

static bool check_hint(const Match *match, ServiceOptions options, const MatchCommand *command,
                       Error *error) {
    const Seat *rival = &match->seats[other_seat(command->seat)];
    if (rival->kind != SEAT_COMPUTER && !options.hints_against_people) {
        return fail(error, ERROR_FORBIDDEN, "there are no hints against a person");
    }
    return check_own_turn(match, command, error);
}

static bool check_takeback(const Match *match, SeatId asker, const MatchCommand *command,
                           Error *error) {
    if (!check_turn(match, command->turn, error)) {
        return false;
    }
    unsigned moves = match_takeback_moves(match, asker);
    if (moves == 0) {
        return refuse(error, "you have made no move in this game to take back");
    }
    return command->moves_to_undo == 0 || command->moves_to_undo == moves ||
           fail(error, ERROR_STALE, "%s's takeback would undo %u move%s, and not %u",
                match_name(match, asker), moves, plural(moves), command->moves_to_undo);
}

static bool check_rematch(const Match *match, const Lobby *lobby, Error *error) {
    if (!match_is_over(match)) {
        return fail(error, ERROR_STALE, "there can be no rematch until the match is over");
    }
    return lobby->invited == NO_SEAT ||
           fail(error, ERROR_STALE, "there can be no rematch until your friend has joined");
}

static bool check_join(const Match *match, const Lobby *lobby, const MatchCommand *command,
                       Error *error) {
    if (command->seat != lobby->invited) {
        return fail(error, ERROR_STALE, "that seat has been taken");
    }
    Seat person;
    return person_seat(command->name, &person, error) &&
           names_check_distinct(match_name(match, other_seat(command->seat)), person.name.text,
                                error);
}

static bool check_score(const Match *match, const char *name, Error *error) {
    if (!match_is_scoreboard(match)) {
        return refuse(error,
                      "the match is played on the board, so only its games can change its score");
    }
    SeatId winner = NO_SEAT;
    return match_find_seat(match, name, &winner, error) &&
           (!match_is_over(match) || refuse(error, "the match is over"));
}

bool service_check(const Match *match, const Lobby *lobby, ServiceOptions options,
                   const MatchCommand *command, Error *error) {
    switch (command->kind) {
    case COMMAND_MOVE:
        return check_move(match, command, error);
    case COMMAND_TIME_OUT:
        return check_time_out(match, command, error);
    case COMMAND_RESIGN:
        return check_game(match, command->turn.game, error);
    case COMMAND_HINT:
        return check_hint(match, options, command, error);
    case COMMAND_TAKEBACK:
        return check_takeback(match, takeback_asker(lobby, options, command->seat), command, error);
    case COMMAND_REMATCH:
        return check_rematch(match, lobby, error);
    case COMMAND_JOIN:
        return check_join(match, lobby, command, error);
    case COMMAND_SEAT_BOT:
        return match->seats[command->seat].kind != SEAT_COMPUTER ||
               refuse(error, "a bot cannot take the computer's seat");
    case COMMAND_SCORE:
        return check_score(match, command->name, error);
    case COMMAND_DELETE:
    case COMMAND_CANCEL:
        break;
    }
    return true;
}
