#include "helpers/samples.h"
#include "helpers/test.h"

static ub_score_update score(ub_match *match, const char *name) {
    ub_score_update update = (ub_score_update)-1;
    assert_ok(ub_match_update_score(match, name, &update));
    return update;
}

static ub_winner winner_of(const ub_match *match) {
    ub_winner winner = {0};
    assert_ok(ub_match_read_winner(match, &winner));
    return winner;
}

/* `games` has a J or an S for each game, of which the last must be the one that ends the match. */
static void assert_ends_with(uint16_t best_of, const char *games, const char *result) {
    ub_match *match = sample_match(best_of);
    for (; *games; games++) {
        assert_false(ub_match_is_over(match));
        assert_int_equal(score(match, *games == 'J' ? "Joao" : "Susana"), UB_SCORE_COUNTED);
    }
    assert_true(ub_match_is_over(match));
    assert_int_equal(score(match, "Joao"), UB_SCORE_MATCH_OVER);
    assert_int_equal(score(match, "Susana"), UB_SCORE_MATCH_OVER);
    assert_int_equal(score(match, "Nobody"), UB_SCORE_UNKNOWN_NAME);
    ub_winner winner = winner_of(match);
    assert_prints(result, ub_winner_debug, &winner);
    assert_ok(ub_match_delete(&match, NULL));
}

TEST(an_odd_match_ends_when_a_player_has_more_than_half) {
    assert_ends_with(1, "S", "(\"Susana\", 1)");
    assert_ends_with(3, "JJ", "(\"Joao\", 2)");
    assert_ends_with(3, "JSS", "(\"Susana\", 2)");
    assert_ends_with(5, "JJSSJ", "(\"Joao\", 3)");
}

TEST(an_even_match_goes_on_at_half_and_can_end_level) {
    assert_ends_with(4, "JJJ", "(\"Joao\", 3)");
    assert_ends_with(4, "JJSS", "(\"Same score! tied\", 2)");
}

TEST(the_longest_match_can_go_to_its_last_game) {
    static char games[UINT16_MAX + 1];
    memset(games, 'J', 32767);
    memset(games + 32767, 'S', 32768);
    assert_ends_with(UINT16_MAX, games, "(\"Susana\", 32768)");
}

TEST(names_are_compared_byte_for_byte) {
    ub_match *match = sample_match(5);
    assert_int_equal(score(match, "joao"), UB_SCORE_UNKNOWN_NAME);
    assert_int_equal(score(match, "Joao "), UB_SCORE_UNKNOWN_NAME);
    assert_prints("Game { id: 7, p1: (\"Joao\", 0), p2: (\"Susana\", 0), nbr_of_games: 5 }",
                  ub_match_debug, match);
    assert_ok(ub_match_delete(&match, NULL));
}

TEST(a_flag_tells_a_tie_from_a_player_of_that_name) {
    ub_match *match = NULL;
    assert_ok(ub_match_new(&match, 0, "Same score! tied", "Susana", 3));
    assert_true(winner_of(match).tied);
    assert_ok(ub_match_update_score(match, "Same score! tied", NULL));
    assert_false(winner_of(match).tied);
    assert_string_equal(winner_of(match).name, "Same score! tied");
    assert_ok(ub_match_delete(&match, NULL));
}

TEST(a_match_is_deleted_once) {
    ub_match *match = NULL;
    char *text = NULL;
    assert_ok(ub_match_new(&match, UINT32_MAX, "a", "b", 1));
    assert_prints("game deleted: id -> 4294967295", ub_match_delete, &match);
    assert_null(match);
    assert_bad_argument(ub_match_delete(&match, &text));
    assert_null(text);
}

TEST(a_clone_is_deep_and_equal_in_every_field) {
    ub_match *match = sample_match(5);
    ub_match *copy = NULL;
    match->p1.score = 2;
    match->p2.score = 1;
    assert_ok(ub_match_clone(match, &copy));
    assert_field_counts(ub_match_equal, match, copy, copy->id, 8);
    assert_field_counts(ub_match_equal, match, copy, copy->p1.name[0], 'j');
    assert_field_counts(ub_match_equal, match, copy, copy->p2.name[0], 's');
    assert_field_counts(ub_match_equal, match, copy, copy->p1.score, 0);
    assert_field_counts(ub_match_equal, match, copy, copy->p2.score, 0);
    assert_field_counts(ub_match_equal, match, copy, copy->nbr_of_games, 7);
    assert_ok(ub_match_delete(&match, NULL));
    assert_ok(ub_match_delete(&copy, NULL));
}

TEST(a_match_needs_two_different_valid_names_and_a_game) {
    const char *names[][2] = {{"a", "a"},   {NULL, "b"},         {"a", NULL},
                              {NULL, NULL}, {INVALID_UTF8, "b"}, {"a", INVALID_UTF8}};
    ub_match *match = NULL;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_bad_argument(ub_match_new(&match, 0, names[i][0], names[i][1], 1));
    }
    assert_bad_argument(ub_match_new(&match, 0, "a", "b", 0));
    assert_null(match);
}

TEST(null_and_invalid_text_are_refused) {
    ub_match *match = sample_match(1);
    ub_winner winner;
    char *text = NULL;
    assert_bad_argument(ub_match_new(NULL, 0, "a", "b", 1));
    assert_bad_argument(ub_match_read_winner(NULL, &winner));
    assert_bad_argument(ub_match_read_winner(match, NULL));
    assert_bad_argument(ub_match_update_score(NULL, "Joao", NULL));
    assert_bad_argument(ub_match_update_score(match, NULL, NULL));
    assert_bad_argument(ub_match_update_score(match, INVALID_UTF8, NULL));
    assert_bad_argument(ub_match_delete(NULL, NULL));
    assert_bad_argument(ub_match_clone(NULL, &match));
    assert_bad_argument(ub_match_clone(match, NULL));
    assert_bad_argument(ub_match_debug(NULL, &text));
    assert_bad_argument(ub_winner_debug(NULL, &text));
    assert_false(ub_match_is_over(NULL));
    assert_false(ub_match_equal(NULL, match) || ub_match_equal(match, NULL));
    assert_ok(ub_match_delete(&match, NULL));
}
