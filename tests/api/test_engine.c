/* Scenarios and search, through the public API. */
#include "helpers/games.h"
#include "helpers/positions.h"
#include "helpers/test.h"

static ub_engine *standard_engine(void) {
    ub_rules *rules = NULL;
    ub_engine *engine = NULL;
    assert_ok(ub_rules_standard(&rules));
    assert_ok(ub_engine_new(&engine, rules));
    ub_rules_free(rules);
    return engine;
}

TEST(a_wrong_scenario_gives_every_problem) {
    ub_rules *rules = NULL;
    char *problems = NULL;
    assert_bad_argument(ub_rules_from_scenario(
        &rules, "{\"format\": 1, \"rules\": {\"weeks\": 0, \"wages\": 5}}", &problems));
    assert_null(rules);
    assert_contains(problems, "rules.weeks: ");
    assert_contains(problems, "did you mean 'wage'?");
    ub_free(problems);
    assert_bad_argument(ub_rules_from_scenario(&rules, "{", NULL));
    assert_bad_argument(ub_rules_from_scenario(&rules, NULL, NULL));
}

TEST(a_scenario_gets_an_engine_of_its_own) {
    ub_rules *rules = NULL;
    ub_game *game = NULL;
    ub_engine *engine = NULL;
    uint32_t weeks = 0;
    const char *move = NULL;
    assert_ok(ub_rules_from_scenario(
        &rules, "{\"format\": 1, \"rules\": {\"weeks\": 3}, \"deal\": {\"gangs\": []}}", NULL));
    assert_ok(ub_rules_number(rules, "weeks", &weeks));
    assert_int_equal(weeks, 3);
    assert_bad_argument(ub_rules_number(rules, "months", &weeks));
    ub_engine_options options = ub_engine_defaults();
    options.training_moves = 600;
    assert_ok(ub_engine_new_with(&engine, rules, &options));
    assert_ok(ub_game_deal(&game, rules, 1));
    while (ub_engine_choose(engine, game, 3, &move) == UB_OK) {
        assert_ok(ub_game_play(game, move));
    }
    assert_int_equal(ub_game_history(game, NULL), 6);
    ub_game_free(game);
    game = dealt(0);
    assert_bad_argument(ub_engine_choose(engine, game, 3, &move));
    ub_engine_free(engine);
    options.weights = "not weights";
    options.weights_size = 11;
    assert_bad_argument(ub_engine_new_with(&engine, rules, &options));
    ub_game_free(game);
    ub_rules_free(rules);
}

static bool stop_at_third(void *asked) {
    return ++*(int *)asked >= 3;
}

TEST(a_search_keeps_to_each_limit_and_gives_a_legal_line) {
    ub_engine *engine = standard_engine();
    ub_game *game = dealt(0);
    ub_search_result result;
    int asked = 0;
    ub_search_options options = ub_search_defaults();
    options.nodes = 5000;
    assert_ok(ub_engine_search(engine, game, &options, &result));
    assert_in_range(result.nodes, 5000, 5000 + UB_MOVE_LIMIT);
    options.nodes = 0;
    options.stop = stop_at_third;
    options.context = &asked;
    assert_ok(ub_engine_search(engine, game, &options, &result));
    assert_int_equal(asked, 3);
    options = ub_search_defaults();
    options.depth = 3;
    assert_ok(ub_engine_search(engine, game, &options, &result));
    assert_int_equal(result.depth, 3);
    assert_false(result.solved);
    assert_int_equal(result.line[0], result.move);
    assert_true(result.line_length >= 2);
    for (size_t i = 0; i < result.line_length; i++) {
        assert_ok(ub_game_apply(game, result.line[i]));
    }
    ub_engine_free(engine);
    ub_game_free(game);
}

TEST(a_search_and_a_hint_find_a_win) {
    ub_engine *engine = standard_engine();
    ub_game *game = dealt(0);
    ub_search_options options = ub_search_defaults();
    ub_search_result result;
    ub_move move = 0;
    char *reason = NULL;
    assert_ok(ub_game_set_position(game, LINE(.crews = "SSA/S/SUA/SCC/CCCS", .ply = "38")));
    assert_ok(ub_engine_search(engine, game, &options, &result));
    assert_true(result.solved && result.score >= UB_SCORE_DECIDED);
    assert_ok(ub_engine_hint(engine, game, &move, &reason));
    assert_int_equal(move, UB_ATTACK + 1);
    assert_contains(reason, "win");
    ub_free(reason);
    ub_engine_free(engine);
    ub_game_free(game);
}
