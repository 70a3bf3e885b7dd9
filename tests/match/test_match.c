#include "game/deal.h"
#include "helpers/matches.h"
#include "helpers/positions.h"
#include "helpers/test.h"
#include "words/story.h"

static void assert_freshly_dealt(const Match *match, uint32_t deal) {
    Position dealt = deal_position(standard_rules(), deal);
    assert_memory_equal(&match->position, &dealt, sizeof dealt);
    assert_int_equal(match->games[match->game_count - 1].move_count, 0);
}

static void assert_result(const Match *match, size_t game, const char *words) {
    Record record = match_record(match, game);
    assert_writes(words, write_result, &record);
}

TEST(each_deal_is_played_from_both_sides_and_the_number_wraps) {
    const uint32_t deals[] = {UINT32_MAX, UINT32_MAX, 0, 0, 1};
    Match match = board_match(5, UINT32_MAX);
    for (unsigned game = 0; game < COUNT_OF(deals); game++) {
        assert_freshly_dealt(&match, deals[game]);
        assert_int_equal(match_seat_to_move(&match), game % 2 ? BOB : ANN);
        match_play_all(&match, "rest");
        assert_int_equal(match_seat_to_move(&match), game % 2 ? ANN : BOB);
        assert_accepts(match_award, &match, game % 2 ? BOB : ANN, RESIGNED);
    }
    assert_int_equal(match.game_count, 5);
    assert_int_equal(match_seat_to_move(&match), NO_SEAT);
    assert_writes("Ann has won", write_standing, &match);
    match_free(&match);
}

TEST(a_game_counts_for_the_seat_that_had_the_winning_mob_and_an_even_match_can_end_level) {
    Match match = board_match(2, 0);
    match_play_all(&match, QUICK_LOSS);
    assert_int_equal(match_leader(&match), BOB);
    assert_writes("Bob leads", write_standing, &match);
    match_play_all(&match, QUICK_LOSS);
    assert_true(match_is_over(&match));
    assert_int_equal(match_leader(&match), NO_SEAT);
    assert_writes("Same score! tied", write_standing, &match);
    assert_int_equal(match.games[1].ending, PLAYED);
    assert_result(&match, 0, "Bob wins: Ann is wiped out.");
    assert_result(&match, 1, "Ann wins: Bob is wiped out.");
    match_free(&match);
}

TEST(resigning_loses_that_game_only) {
    Match match = board_match(3, 0);
    assert_accepts(match_award, &match, ANN, RESIGNED);
    assert_false(match_is_over(&match));
    assert_int_equal(match_leader(&match), ANN);
    assert_result(&match, 0, "Ann wins, as Bob resigned.");
    match_free(&match);
}

TEST(only_an_unfinished_game_is_rewound) {
    Match match = board_match(1, 0);
    match_play_all(&match, "rest recruit");
    match_rewind_game(&match);
    assert_freshly_dealt(&match, 0);
    match_play_all(&match, QUICK_LOSS);
    match_rewind_game(&match);
    assert_int_equal(match.games[0].move_count, 9);
    match_free(&match);
}

TEST(a_table_tells_the_first_moves_of_a_game_under_its_players_names) {
    Match match = board_match(3, 0);
    Table table;
    assert_accepts(match_award, &match, ANN, RESIGNED);
    match_play_all(&match, "recruit rest rest");
    Record record = match_record(&match, 1);
    assert_ok(record_table(&record, 0, &table));
    assert_writes("Bob recruited Sal.", play_and_tell, &table, record.moves[0]);
    assert_writes("Ann rested (+2 strength).", play_and_tell, &table, record.moves[1]);
    assert_int_equal(table.position.ply, 2);
    table_free(&table);
    match_free(&match);
}

TEST(a_scoreboard_holds_only_results_and_takes_none_once_over) {
    Match match = scoreboard_match(3);
    assert_int_equal(match.game_count, 0);
    assert_int_equal(match_seat_to_move(&match), NO_SEAT);
    assert_accepts(match_award, &match, BOB, PLAYED);
    assert_accepts(match_award, &match, BOB, PLAYED);
    assert_refuses("the match is over", match_award, &match, ANN, PLAYED);
    assert_int_equal(match.game_count, 2);
    assert_int_equal(match_score(&match, BOB), 2);
    match_free(&match);
}

TEST(a_match_that_failed_to_start_can_be_freed) {
    Match match;
    Error error;
    assert_false(
        match_start(&match,
                    &(MatchSetup){.seats = {seat_of(SEAT_PERSON, "Ann"), seat_of(SEAT_BOT, "Ann")},
                                  .best_of = 1},
                    &error));
    assert_string_equal(error.message, "bad argument");
    match_free(&match);
}

TEST(rereading_a_game_gives_the_same_revision) {
    Match match = board_match(3, 0);
    match_play_all(&match, "rest");
    Revision moved = match.revision;
    match_rewind_game(&match);
    match_play_all(&match, "rest");
    assert_int_equal(match.revision, moved);
    assert_accepts(match_award, &match, BOB, RESIGNED);
    assert_true(match.revision > moved);
    match_free(&match);
}

TEST(a_record_may_start_anywhere_and_end_in_a_forfeit) {
    Record record = record_new(standard_rules(), 0);
    Position late = POSITION(.ply = "38");
    record_restart(&record, &late);
    assert_accepts(record_read_moves, &record, span_of("conquer:7"));
    assert_int_equal(record.ending, UNFINISHED);
    assert_refuses("move 2: conquer:7 is not available", record_read_moves, &record,
                   span_of("conquer:7"));
    Record forfeited = record;
    assert_accepts(record_read_moves, &record, span_of("rest"));
    assert_writes("Player a wins 7 to 4: 7 points and 0 for wealth, against 3 and 1.", write_result,
                  &record);
    forfeited.ending = FORFEITED;
    forfeited.winner = 0;
    forfeited.forfeit = "crashed";
    assert_writes("Player a wins by forfeit: Player b crashed", write_result, &forfeited);
}
