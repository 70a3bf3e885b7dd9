#include "helpers/matches.h"
#include "helpers/test.h"
#include "match/replay.h"

static void assert_move_refused(Match *match, size_t game, const char *move, const char *message) {
    assert_refuses(message, replay_move, match, game, span_of(move));
}

TEST(a_bad_move_is_refused_with_its_game_and_number) {
    Match match = board_match(3, 0);
    match_play_all(&match, "rest rest");
    assert_move_refused(&match, 0, "attack:a", "game 1, move 3: attack:a is not available");
    assert_move_refused(&match, 0, "dance", "game 1, move 3: 'dance' is not a move");
    assert_int_equal(match.position.ply, 2);
    match_free(&match);
}

TEST(games_come_in_order) {
    Match match = board_match(3, 0);
    assert_move_refused(&match, 1, "rest", "game 2, move 1: the game before it is not finished");
    assert_refuses("game 2: the game before it is not", replay_ending, &match, 1, RESIGNED, ANN);
    match_free(&match);
}

TEST(nothing_follows_the_end_of_a_game_or_of_the_match) {
    Match match = board_match(1, 0);
    match_play_all(&match, QUICK_LOSS);
    assert_move_refused(&match, 0, "rest", "game 1, move 10: the game was already over");
    assert_move_refused(&match, 1, "rest", "game 2, move 1: the match was already over");
    assert_refuses("game 2: the match was already over", replay_ending, &match, 1, RESIGNED, ANN);
    match_free(&match);
}

TEST(the_ending_of_a_finished_game_must_agree_with_its_moves) {
    const char *message = "game 1: its moves play it to the end, with winner 1 (Bob)";
    Match match = board_match(3, 0);
    match_play_all(&match, QUICK_LOSS);
    assert_refuses(message, replay_ending, &match, 0, PLAYED, ANN);
    assert_refuses(message, replay_ending, &match, 0, RESIGNED, BOB);
    assert_accepts(replay_ending, &match, 0, PLAYED, BOB);
    assert_int_equal(match_finished_games(&match), 1);
    match_free(&match);
}

TEST(a_game_that_its_moves_do_not_finish_is_open_or_resigned) {
    Match match = board_match(3, 0);
    match_play_all(&match, "rest");
    assert_refuses("its 1 move does not finish it", replay_ending, &match, 0, PLAYED, ANN);
    match_play_all(&match, "rest");
    assert_refuses("its 2 moves do not finish it", replay_ending, &match, 0, PLAYED, ANN);
    assert_refuses("both a winner and an ending", replay_ending, &match, 0, UNFINISHED, ANN);
    assert_refuses("both a winner and an ending", replay_ending, &match, 0, RESIGNED, NO_SEAT);
    assert_accepts(replay_ending, &match, 0, UNFINISHED, NO_SEAT);
    assert_int_equal(match_finished_games(&match), 0);
    assert_accepts(replay_ending, &match, 0, RESIGNED, BOB);
    assert_int_equal(match_leader(&match), BOB);
    match_free(&match);
}

TEST(a_scoreboard_has_played_games_without_moves) {
    Match match = scoreboard_match(3);
    assert_move_refused(&match, 0, "rest", "game 1, move 1: a scoreboard has no moves");
    assert_refuses("holds only played games", replay_ending, &match, 0, RESIGNED, ANN);
    assert_accepts(replay_ending, &match, 0, PLAYED, ANN);
    assert_int_equal(match_leader(&match), ANN);
    match_free(&match);
}

TEST(endings_read_back_from_their_names) {
    Ending read = PLAYED;
    for (Ending ending = UNFINISHED; ending <= RESIGNED; ending++) {
        assert_accepts(ending_read, ending_name(ending), &read);
        assert_int_equal(read, ending);
    }
    assert_refuses("'drawn' is not an ending", ending_read, "drawn", &read);
}
