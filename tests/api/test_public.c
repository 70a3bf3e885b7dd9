#include "helpers/games.h"
#include "helpers/positions.h"
#include "helpers/test.h"

#include <underboss/engine.h>

TEST(a_game_lists_and_plays_moves_as_text) {
    ub_game *game = dealt(0);
    assert_prints(LINE(0), ub_game_position, game);
    assert_int_equal(ub_game_move_count(game), 15);
    assert_string_equal(ub_game_move(game, 14), "rest");
    assert_null(ub_game_move(game, 15));
    assert_ok(ub_game_play(game, "Conquer 7"));
    assert_int_equal(ub_game_to_move(game), UB_SIDE_B);
    assert_int_equal(ub_game_winner(game), UB_NOBODY);
    assert_int_equal(ub_game_score(game, UB_SIDE_A), 7);
    assert_int_equal(ub_game_score(game, UB_SIDE_B), 3);
    assert_int_equal(ub_game_score(game, UB_NOBODY), 0);
    ub_game_free(game);
}

TEST(a_refusal_changes_nothing_and_gives_its_reason) {
    ub_game *game = dealt(0);
    assert_string_equal(ub_game_error(game), "");
    assert_bad_argument(ub_game_play(game, "buy:bat"));
    assert_contains(ub_game_error(game), "it costs 400 money and you have 100");
    assert_bad_argument(ub_game_set_position(game, LINE(.ply = "41")));
    assert_contains(ub_game_error(game), "moves made");
    assert_prints(LINE(0), ub_game_position, game);
    ub_game_free(game);
}

TEST(a_clone_goes_its_own_way) {
    ub_game *game = dealt(0);
    ub_game *copy = NULL;
    assert_ok(ub_game_clone(game, &copy));
    assert_ok(ub_game_set_position(game, LINE(.ply = "40")));
    assert_int_equal(ub_game_winner(game), UB_SIDE_B);
    assert_int_equal(ub_game_to_move(game), UB_NOBODY);
    ub_game_free(game);
    assert_prints(LINE(0), ub_game_position, copy);
    ub_game_free(copy);
}

TEST(the_engine_moves_only_at_a_known_level_in_a_live_game) {
    ub_rules *rules = NULL;
    ub_engine *engine = NULL;
    ub_game *game = dealt(0);
    const char *move = NULL;
    assert_ok(ub_rules_standard(&rules));
    assert_ok(ub_engine_new(&engine, rules));
    assert_bad_argument(ub_engine_choose(engine, game, 0, &move));
    assert_bad_argument(ub_engine_choose(engine, game, 7, &move));
    assert_bad_argument(ub_engine_choose(engine, game, 1, NULL));
    assert_bad_argument(ub_engine_choose(engine, NULL, 1, &move));
    assert_ok(ub_game_set_position(game, LINE(.crews = "SSA/S/SUA/SCC/CCCS")));
    assert_ok(ub_engine_choose(engine, game, 5, &move));
    assert_string_equal(move, "attack:b");
    assert_ok(ub_game_play(game, move));
    assert_bad_argument(ub_engine_choose(engine, game, 5, &move));
    ub_engine_free(engine);
    ub_rules_free(rules);
    ub_game_free(game);
}

TEST(null_pointers_are_refused_or_harmless) {
    ub_game *game = dealt(0);
    ub_engine *engine = NULL;
    char *text = NULL;
    assert_bad_argument(ub_rules_standard(NULL));
    assert_bad_argument(ub_game_deal(&game, NULL, 0));
    assert_bad_argument(ub_game_clone(NULL, &game));
    assert_bad_argument(ub_game_clone(game, NULL));
    assert_bad_argument(ub_game_position(NULL, &text));
    assert_bad_argument(ub_game_set_position(NULL, LINE(0)));
    assert_bad_argument(ub_game_set_position(game, NULL));
    assert_bad_argument(ub_game_play(NULL, "rest"));
    assert_bad_argument(ub_game_play(game, NULL));
    assert_bad_argument(ub_engine_new(&engine, NULL));
    assert_bad_argument(ub_engine_choose(NULL, game, 1, &(const char *){0}));
    assert_null(ub_game_move(NULL, 0));
    assert_string_equal(ub_game_error(NULL), "");
    assert_int_equal(ub_game_to_move(NULL), UB_NOBODY);
    assert_int_equal(ub_game_winner(NULL), UB_NOBODY);
    assert_int_equal(ub_game_score(NULL, UB_SIDE_A), 0);
    ub_engine_free(NULL);
    ub_game_free(game);
}
