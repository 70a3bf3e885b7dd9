#include "helpers/test.h"

#include <float.h>
#include <math.h>
#include <underboss/food.h>

static double gives(ub_food food) {
    double strength = NAN;
    assert_ok(ub_food_gives(food, &strength));
    return strength;
}

static void assert_inedible(ub_food food) {
    double strength = 7;
    assert_bad_argument(ub_food_gives(food, &strength));
    assert_true(strength == 7);
}

TEST(fruit_gives_4_a_kilogram) {
    assert_true(gives(ub_fruit_as_food(&(ub_fruit){1})) == 4);
    assert_true(gives(ub_fruit_as_food(&(ub_fruit){0.25})) == 1);
    assert_true(gives(ub_fruit_as_food(&(ub_fruit){0})) == 0);
}

TEST(meat_gives_4_for_protein_and_9_for_fat_to_the_last_bit) {
    assert_true(gives(ub_meat_as_food(&(ub_meat){1, 0})) == 4);
    assert_true(gives(ub_meat_as_food(&(ub_meat){1, 1})) == 9);
    assert_true(gives(ub_meat_as_food(&(ub_meat){1, 0.4})) == 6);
    assert_true(gives(ub_meat_as_food(&(ub_meat){0, 1})) == 0);
    assert_true(gives(ub_meat_as_food(&(ub_meat){1.5, 0.3})) == 8.25);
}

TEST(a_weight_must_be_finite_and_not_below_0) {
    const double weights[] = {-DBL_TRUE_MIN, -1, NAN, INFINITY, -INFINITY, DBL_MAX};
    for (size_t i = 0; i < COUNT_OF(weights); i++) {
        assert_inedible(ub_fruit_as_food(&(ub_fruit){weights[i]}));
        assert_inedible(ub_meat_as_food(&(ub_meat){weights[i], 0}));
        assert_inedible(ub_meat_as_food(&(ub_meat){weights[i], 1}));
    }
}

TEST(fat_content_must_be_from_0_to_1_even_with_no_weight) {
    const double fractions[] = {-DBL_TRUE_MIN, 1 + DBL_EPSILON, NAN, INFINITY};
    for (size_t i = 0; i < COUNT_OF(fractions); i++) {
        assert_inedible(ub_meat_as_food(&(ub_meat){1, fractions[i]}));
        assert_inedible(ub_meat_as_food(&(ub_meat){0, fractions[i]}));
    }
}

TEST(fruit_clones_compares_and_prints) {
    ub_fruit fruit = {1};
    ub_fruit copy;
    assert_ok(ub_fruit_clone(&fruit, &copy));
    assert_field_counts(ub_fruit_equal, &fruit, &copy, copy.weight_in_kg, 2);
    assert_prints("Fruit { weight_in_kg: 1.0 }", ub_fruit_debug, &copy);
}

TEST(meat_clones_compares_and_prints) {
    ub_meat meat = {1.5, 0.3};
    ub_meat copy;
    assert_ok(ub_meat_clone(&meat, &copy));
    assert_field_counts(ub_meat_equal, &meat, &copy, copy.weight_in_kg, 2);
    assert_field_counts(ub_meat_equal, &meat, &copy, copy.fat_content, 0.4);
    assert_prints("Meat { weight_in_kg: 1.5, fat_content: 0.3 }", ub_meat_debug, &copy);
}

TEST(null_is_refused) {
    ub_fruit fruit = {1};
    ub_meat meat = {1, 1};
    char *text = NULL;
    assert_inedible((ub_food){0});
    assert_inedible(ub_fruit_as_food(NULL));
    assert_inedible(ub_meat_as_food(NULL));
    assert_bad_argument(ub_food_gives(ub_fruit_as_food(&fruit), NULL));
    assert_bad_argument(ub_fruit_clone(NULL, &fruit));
    assert_bad_argument(ub_fruit_clone(&fruit, NULL));
    assert_bad_argument(ub_meat_clone(NULL, &meat));
    assert_bad_argument(ub_meat_clone(&meat, NULL));
    assert_bad_argument(ub_fruit_debug(NULL, &text));
    assert_bad_argument(ub_meat_debug(NULL, &text));
    assert_false(ub_fruit_equal(NULL, &fruit) || ub_fruit_equal(&fruit, NULL));
    assert_false(ub_meat_equal(NULL, &meat) || ub_meat_equal(&meat, NULL));
}
