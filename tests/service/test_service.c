#include "helpers/matches.h"
#include "helpers/positions.h"
#include "helpers/test.h"
#include "service/counted_games.h"
#include "service/service.h"

enum { ACCEPTED = -1 };

typedef struct {
    Match match;
    Lobby lobby;
    ServiceOptions options;
    NextStep answer;
} Fixture;

static Fixture two_people(void) {
    return (Fixture){.match = board_match(1, 0),
                     .lobby = {.has_person = {true, true}, .invited = NO_SEAT}};
}

static MatchCommand now(const Fixture *fixture, CommandKind kind, SeatId seat) {
    return (MatchCommand){
        .kind = kind, .seat = seat, .turn = match_turn(&fixture->match), .move = MOVE_REST};
}

/* Gives the kind of error, or ACCEPTED. */
static int send(Fixture *fixture, MatchCommand command) {
    Error error;
    Revision before = fixture->match.revision;
    if (service_apply(&fixture->match, &fixture->lobby, fixture->options, &command,
                      &fixture->answer, &error)) {
        return ACCEPTED;
    }
    assert_int_equal(fixture->match.revision, before);
    return (int)error.kind;
}

static int ask(Fixture *fixture, CommandKind kind, SeatId seat) {
    return send(fixture, now(fixture, kind, seat));
}

TEST(a_move_must_be_legal_and_for_the_askers_present_turn) {
    Fixture fixture = two_people();
    MatchCommand first = now(&fixture, COMMAND_MOVE, ANN);
    MatchCommand illegal = first;
    illegal.move = MOVE_ATTACK;
    assert_int_equal(send(&fixture, illegal), ERROR_REFUSED);
    assert_int_equal(ask(&fixture, COMMAND_MOVE, BOB), ERROR_FORBIDDEN);
    assert_int_equal(send(&fixture, first), ACCEPTED);
    assert_int_equal(send(&fixture, first), ERROR_STALE);
    fixture.options.skip_consent = true;
    assert_int_equal(ask(&fixture, COMMAND_TAKEBACK, ANN), ACCEPTED);
    assert_int_equal(fixture.match.position.ply, 0);
    assert_int_equal(send(&fixture, first), ERROR_STALE);
    match_free(&fixture.match);
}

TEST(a_hint_against_a_person_needs_the_option_and_is_recorded_only_for_the_present_turn) {
    Fixture fixture = two_people();
    MatchCommand early = now(&fixture, COMMAND_HINT, ANN);
    assert_int_equal(send(&fixture, early), ERROR_FORBIDDEN);
    fixture.options.hints_against_people = true;
    match_play_all(&fixture.match, "rest rest");
    assert_int_equal(send(&fixture, early), ERROR_STALE);
    assert_false(aids_any(&fixture.match.games[0].aids, AID_HINT));
    assert_int_equal(ask(&fixture, COMMAND_HINT, ANN), ACCEPTED);
    assert_true(aids_at(&fixture.match.games[0].aids, AID_HINT, 2));
    match_free(&fixture.match);
}

TEST(a_game_without_a_clock_cannot_be_lost_on_time) {
    Fixture fixture = two_people();
    MatchCommand time_out = now(&fixture, COMMAND_TIME_OUT, NO_SEAT);
    time_out.spent = UINT32_MAX;
    assert_int_equal(send(&fixture, time_out), ERROR_STALE);
    match_free(&fixture.match);
}

TEST(a_request_waits_for_consent_and_a_move_cancels_it) {
    Fixture fixture = two_people();
    match_play_all(&fixture.match, "rest");
    assert_int_equal(ask(&fixture, COMMAND_TAKEBACK, ANN), ACCEPTED);
    assert_int_equal(fixture.lobby.asked[ANN], REQUEST_TAKEBACK);
    assert_int_equal(ask(&fixture, COMMAND_MOVE, BOB), ACCEPTED);
    assert_int_equal(fixture.lobby.asked[ANN], 0);
    assert_int_equal(ask(&fixture, COMMAND_TAKEBACK, ANN), ACCEPTED);
    assert_int_equal(fixture.match.position.ply, 2);
    assert_int_equal(ask(&fixture, COMMAND_TAKEBACK, BOB), ACCEPTED);
    assert_int_equal(fixture.match.position.ply, 0);
    match_free(&fixture.match);
}

TEST(a_match_has_one_rematch_and_only_after_its_end) {
    Fixture fixture = two_people();
    fixture.options.skip_consent = true;
    assert_int_equal(ask(&fixture, COMMAND_REMATCH, ANN), ERROR_STALE);
    assert_int_equal(ask(&fixture, COMMAND_RESIGN, ANN), ACCEPTED);
    assert_int_equal(ask(&fixture, COMMAND_REMATCH, ANN), ACCEPTED);
    assert_int_equal(fixture.answer, START_REMATCH);
    fixture.lobby.rematch = 2;
    assert_int_equal(ask(&fixture, COMMAND_REMATCH, BOB), ACCEPTED);
    assert_int_equal(fixture.answer, SAVE_LOBBY);
    match_free(&fixture.match);
}

TEST(a_record_counts_only_games_against_the_computer_under_its_own_rules) {
    Match match = board_match(1, 0);
    Rules variant = *standard_rules();
    variant.weeks++;
    TrackRecord track_record = {0};
    assert_accepts(match_award, &match, ANN, RESIGNED);
    track_record_add_match(&track_record, standard_rules(), &match);
    match.seats[BOB] = computer_seat(whole_level(3));
    track_record_add_match(&track_record, &variant, &match);
    assert_int_equal(track_record.games, 0);
    track_record_add_match(&track_record, standard_rules(), &match);
    assert_int_equal(track_record.by_level[30].won, 1);
    match_free(&match);
}
