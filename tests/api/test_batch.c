/* tests/python holds the numbers themselves to the manual. */
#include "helpers/games.h"
#include "helpers/test.h"

#include <underboss/batch.h>

enum { GAMES = 2, STANDARD_SIZE = 67 };

TEST(a_batch_keeps_within_its_arrays_and_deals_afresh) {
    float observations[GAMES * STANDARD_SIZE], rewards[GAMES], alone[STANDARD_SIZE];
    uint8_t masks[GAMES * UB_ACTIONS], endings[GAMES];
    ub_batch_arrays arrays = {observations, masks, rewards, endings};
    ub_rules *rules = NULL;
    ub_batch *batch = NULL;
    assert_ok(ub_rules_standard(&rules));
    assert_int_equal(ub_observation_size(rules), STANDARD_SIZE);
    assert_bad_argument(ub_batch_new(&batch, rules, 0, 0, &arrays));
    assert_bad_argument(ub_batch_new(&batch, rules, GAMES, 0, &(ub_batch_arrays){0}));
    assert_ok(ub_batch_new(&batch, rules, GAMES, 0, &arrays));
    ub_rules_free(rules);
    assert_bad_argument(ub_batch_step(batch, (int64_t[]){UB_REST, UB_ACTIONS}, &arrays));
    assert_contains(ub_batch_error(batch), "game 1, action 60");
    for (unsigned ply = 1; ply <= 40; ply++) {
        assert_ok(ub_batch_step(batch, (int64_t[]){UB_REST, UB_REST}, &arrays));
        assert_int_equal(endings[0], ply == 40);
        assert_int_equal((int)rewards[0], ply == 40);
    }
    ub_game *third = dealt(2);
    assert_ok(ub_game_observe(third, UB_SIDE_A, alone));
    assert_memory_equal(observations, alone, sizeof alone);
    assert_bad_argument(ub_game_observe(third, UB_NOBODY, alone));
    ub_game_free(third);
    ub_batch_free(batch);
}

#define POSITION_0                                                                                 \
    "SSA/SSA/SUA/SCC/CCCS 46000/56000/39000/45000/44000 3a/3b/9c/9d/7e/7-/4-/6-/6-/6- "            \
    "6,100,3,-/6,200,3,- "

TEST(a_batch_is_saved_and_restored_and_a_refusal_changes_nothing) {
    static const char *const refusals[][2] = {
        {"", "the first line"},
        {"1\n", "game 0: "},
        {"1\n" POSITION_0 "40 -\n", "game 0 is over"},
        {"1\n" POSITION_0 "0 -\n" POSITION_0 "0 -\n", "more games"}};
    float observations[STANDARD_SIZE], reward = 0;
    uint8_t masks[UB_ACTIONS], ending = 0;
    ub_batch_arrays arrays = {observations, masks, &reward, &ending};
    ub_rules *rules = NULL;
    ub_batch *batch = NULL;
    char *saved = NULL;
    assert_ok(ub_rules_standard(&rules));
    assert_ok(ub_batch_new(&batch, rules, 1, 5, &arrays));
    assert_ok(ub_batch_restore(batch, "9\n" POSITION_0 "7 -\n", &arrays));
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        assert_bad_argument(ub_batch_restore(batch, refusals[i][0], &arrays));
        assert_contains(ub_batch_error(batch), refusals[i][1]);
    }
    assert_ok(ub_batch_save(batch, &saved));
    assert_string_equal(saved, "9\n" POSITION_0 "7 -\n");
    ub_free(saved);
    ub_batch_free(batch);
    ub_rules_free(rules);
}

TEST(the_playouts_of_a_seed_are_pinned) {
    ub_game *game = dealt(0);
    assert_int_equal(ub_game_playouts(game, 1000, 1), 482);
    assert_int_equal(ub_game_playouts(game, 300, 1) + ub_game_playouts_after(game, 300, 700, 1),
                     482);
    assert_int_equal(ub_game_playouts(NULL, 1000, 1), 0);
    ub_game_free(game);
}
