#include "service/service.h"

#include "service/consent.h"
#include "support/assertions.h"
#include "words/typed.h"

static bool play(Match *match, const MatchCommand *command, Error *error) {
    Move move = command->move;
    if (command->notation && !legal_move_read(match->rules, &match->position,
                                              span_of(command->notation), &move, error)) {
        return false;
    }
    bool is_timed = match_time_to_move(match) != UINT32_MAX;
    return match_play_timed(match, move, is_timed ? command->spent : 0, error);
}

static NextStep ask_takeback(Match *match, Lobby *lobby, ServiceOptions options, SeatId seat) {
    SeatId asker = takeback_asker(lobby, options, seat);
    if (!ask_and_is_granted(lobby, options, seat, REQUEST_TAKEBACK)) {
        return SAVE_LOBBY;
    }
    match_take_back(match, match->position.ply - match_takeback_moves(match, asker));
    return SAVE_GAMES;
}

static bool join(Match *match, Lobby *lobby, const MatchCommand *command, Error *error) {
    Seat person;
    if (!person_seat(command->name, &person, error) ||
        !match_replace_seat(match, command->seat, &person, error)) {
        return false;
    }
    lobby->invited = NO_SEAT;
    lobby->has_person[command->seat] = true;
    return true;
}

static bool award_scoreboard_game(Match *match, const char *name, Error *error) {
    SeatId winner = NO_SEAT;
    return match_find_seat(match, name, &winner, error) &&
           match_award(match, winner, PLAYED, error);
}

static bool carry_out(Match *match, Lobby *lobby, ServiceOptions options,
                      const MatchCommand *command, NextStep *answer, Error *error) {
    SeatId seat = command->seat;
    *answer = SAVE_GAMES;
    switch (command->kind) {
    case COMMAND_MOVE:
        return play(match, command, error);
    case COMMAND_TIME_OUT:
        return match_award(match, other_seat(match_seat_to_move(match)), TIMED_OUT, error);
    case COMMAND_RESIGN:
        return match_award(match, other_seat(seat), RESIGNED, error);
    case COMMAND_SCORE:
        return award_scoreboard_game(match, command->name, error);
    case COMMAND_HINT:
        aids_mark(&match->games[command->turn.game].aids, AID_HINT, command->turn.ply);
        break;
    case COMMAND_TAKEBACK:
        *answer = ask_takeback(match, lobby, options, seat);
        break;
    case COMMAND_REMATCH:
        *answer = lobby->rematch == 0 && ask_and_is_granted(lobby, options, seat, REQUEST_REMATCH)
                      ? START_REMATCH
                      : SAVE_LOBBY;
        break;
    case COMMAND_DELETE:
        *answer =
            ask_and_is_granted(lobby, options, seat, REQUEST_DELETE) ? DELETE_MATCH : SAVE_LOBBY;
        break;
    case COMMAND_CANCEL:
        *answer = SAVE_LOBBY;
        consent_cancel(lobby, seat, command->request);
        break;
    case COMMAND_JOIN:
        *answer = SAVE_SEAT;
        return join(match, lobby, command, error);
    case COMMAND_SEAT_BOT:
        *answer = SAVE_SEAT;
        match->seats[seat].kind = SEAT_BOT;
        break;
    }
    return true;
}

/* A request is open, declined or neither. Two that agree have been granted, and so are gone. */
static void lobby_validate(const Lobby *lobby) {
    ASSERT(!(lobby->asked[FIRST_SEAT] & lobby->asked[SECOND_SEAT]));
    ASSERT(!(lobby->asked[FIRST_SEAT] & lobby->declined[FIRST_SEAT]));
    ASSERT(!(lobby->asked[SECOND_SEAT] & lobby->declined[SECOND_SEAT]));
}

bool service_apply(Match *match, Lobby *lobby, ServiceOptions options, const MatchCommand *command,
                   NextStep *answer, Error *error) {
    Revision before = match->revision;
    if (!service_check(match, lobby, options, command, error) ||
        !carry_out(match, lobby, options, command, answer, error)) {
        return false;
    }
    /* A move, a takeback or the end of a game cancels both players' requests. */
    if (match->revision != before) {
        consent_clear(lobby, REQUEST_DELETE | REQUEST_REMATCH | REQUEST_TAKEBACK);
    }
    ASSERT(*answer != SAVE_LOBBY || match->revision == before);
    VALIDATE(lobby_validate(lobby));
    return true;
}

bool service_start_rematch(const Match *match, uint32_t deal, Match *rematch, Error *error) {
    MatchSetup setup = match_setup(match);
    setup.deal = deal;
    return match_start(rematch, &setup, error);
}
