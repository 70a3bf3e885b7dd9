#include "helpers/samples.h"
#include "helpers/test.h"

#include <float.h>
#include <math.h>

static double potion_gives(const void *self) {
    return *(const double *)self;
}

static ub_status drink(ub_player *player, double amount) {
    return ub_player_eat(player, (ub_food){potion_gives, &amount});
}

TEST(eating_adds_what_the_food_gives) {
    ub_player player = sample_player();
    assert_prints("Player { name: \"player1\", strength: 1.0, score: 0, money: 0, "
                  "weapons: [\"knife\"] }",
                  ub_player_debug, &player);
    assert_ok(ub_player_eat(&player, ub_fruit_as_food(&(ub_fruit){1})));
    assert_true(player.strength == 5);
    assert_ok(ub_player_eat(&player, ub_meat_as_food(&(ub_meat){1, 1})));
    assert_prints("player1\nStrength: 14, Score: 0, Money: 0\nWeapons: [\"knife\"]",
                  ub_player_display, &player);
    ub_player_free(&player);
}

TEST(a_users_own_food_may_take_strength_away) {
    ub_player player = {.strength = 1};
    assert_ok(drink(&player, -3.5));
    assert_true(player.strength == -2.5);
}

TEST(a_bad_meal_or_one_that_leaves_strength_infinite_changes_nothing) {
    ub_player player = {.strength = DBL_MAX};
    assert_bad_argument(drink(&player, DBL_MAX));
    assert_bad_argument(drink(&player, NAN));
    assert_bad_argument(drink(&player, -INFINITY));
    assert_bad_argument(ub_player_eat(&player, ub_fruit_as_food(&(ub_fruit){-1})));
    assert_true(player.strength == DBL_MAX);
}

TEST(display_leaves_the_name_bare_and_debug_quotes_it) {
    ub_player player;
    assert_ok(ub_player_new(&player, "\"Jo\"", 1e16, INT32_MIN, INT32_MAX));
    assert_prints("\"Jo\"\nStrength: 10000000000000000, Score: -2147483648, Money: 2147483647\n"
                  "Weapons: []",
                  ub_player_display, &player);
    assert_ok(ub_player_add_weapon(&player, "a\n"));
    assert_ok(ub_player_add_weapon(&player, ""));
    assert_prints("Player { name: \"\\\"Jo\\\"\", strength: 1e16, score: -2147483648, "
                  "money: 2147483647, weapons: [\"a\\n\", \"\"] }",
                  ub_player_debug, &player);
    ub_player_free(&player);
}

TEST(a_clone_is_deep_and_equal_in_every_field) {
    ub_player player = sample_player();
    ub_player copy;
    player.score = -2;
    player.money = 3;
    assert_ok(ub_player_add_weapon(&player, "bat"));
    assert_ok(ub_player_clone(&player, &copy));
    assert_field_counts(ub_player_equal, &player, &copy, copy.name[0], 'P');
    assert_field_counts(ub_player_equal, &player, &copy, copy.strength, 2);
    assert_field_counts(ub_player_equal, &player, &copy, copy.score, 1);
    assert_field_counts(ub_player_equal, &player, &copy, copy.money, 1);
    assert_field_counts(ub_player_equal, &player, &copy, copy.weapons.count, 1);
    assert_field_counts(ub_player_equal, &player, &copy, copy.weapons.items[0][0], 'K');
    assert_field_counts(ub_player_equal, &player, &copy, copy.weapons.items[1][0], 'c');
    ub_player_free(&player);
    ub_player_free(&copy);
    assert_true(ub_player_equal(&copy, &(ub_player){0}));
}

TEST(null_and_invalid_text_are_refused_and_change_nothing) {
    ub_player player = sample_player();
    ub_player before = sample_player();
    char *text = NULL;
    assert_bad_argument(ub_player_new(NULL, "Jo", 0, 0, 0));
    assert_bad_argument(ub_player_new(&player, NULL, 0, 0, 0));
    assert_bad_argument(ub_player_new(&player, INVALID_UTF8, 0, 0, 0));
    assert_bad_argument(ub_player_add_weapon(NULL, "bat"));
    assert_bad_argument(ub_player_add_weapon(&player, NULL));
    assert_bad_argument(ub_player_add_weapon(&player, INVALID_UTF8));
    assert_bad_argument(drink(NULL, 1));
    assert_bad_argument(ub_player_clone(NULL, &player));
    assert_bad_argument(ub_player_clone(&player, NULL));
    assert_bad_argument(ub_player_clone(&player, &player));
    assert_bad_argument(ub_player_debug(NULL, &text));
    assert_bad_argument(ub_player_display(NULL, &text));
    assert_bad_argument(ub_player_display(&(ub_player){0}, &text));
    assert_bad_argument(ub_player_display(&player, NULL));
    assert_false(ub_player_equal(NULL, &player) || ub_player_equal(&player, NULL));
    assert_true(ub_player_equal(&player, &before));
    ub_player_free(&player);
    ub_player_free(&before);
    ub_player_free(NULL);
}
