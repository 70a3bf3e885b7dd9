/* A mob on its own: building, cloning, comparing and printing. */
#include "helpers/samples.h"
#include "helpers/test.h"

TEST(power_is_the_sum_over_members_and_the_boss_adds_nothing) {
    ub_mob full = sample_mob("UCSA", "", 0);
    ub_mob empty = sample_mob("", "", 0);
    assert_int_equal(ub_mob_power(&full), 10);
    assert_int_equal(ub_mob_power(&empty), 0);
    assert_int_equal(ub_mob_power(NULL), 0);
    ub_mob_free(&full);
    ub_mob_free(&empty);
}

TEST(a_recruit_is_an_associate_at_the_back_with_a_copied_name_that_may_repeat) {
    ub_mob mob = sample_mob("U", "", 5);
    char name[] = "Sal";
    assert_ok(ub_mob_recruit(&mob, name, 17));
    assert_ok(ub_mob_recruit(&mob, mob.members.items[1].name, 18));
    name[0] = 'V';
    assert_mob(&mob, "UAA", "", 5);
    assert_true(ub_member_equal(&mob.members.items[1], &(ub_member){"Sal", UB_ASSOCIATE, 17}));
    assert_true(ub_member_equal(&mob.members.items[2], &(ub_member){"Sal", UB_ASSOCIATE, 18}));
    ub_mob_free(&mob);
}

TEST(a_crew_has_no_limit_and_seldom_needs_to_grow) {
    enum { MANY = 70000 };
    ub_mob mob = sample_mob("", "", 0);
    unsigned growths = 0;
    for (unsigned i = 0; i < MANY; i++) {
        growths += mob.members.count == mob.members.capacity;
        assert_ok(ub_mob_recruit(&mob, "Sal", 17));
    }
    assert_int_equal(ub_mob_power(&mob), MANY);
    assert_in_range(growths, 1, 30);
    ub_mob_free(&mob);
}

TEST(debug_text_lists_every_field_in_order) {
    ub_mob mob = sample_mob("CA", "xy", UINT32_MAX);
    ub_mob empty = sample_mob("", "", 0);
    assert_prints("Mob { name: \"Mob\", boss: Boss { name: \"Boss\", age: 50 }, members: ["
                  "Member { name: \"1\", role: Caporegime, age: 20 }, "
                  "Member { name: \"2\", role: Associate, age: 20 }], "
                  "cities: [(\"x\", 1), (\"y\", 2)], wealth: 4294967295 }",
                  ub_mob_debug, &mob);
    assert_prints("Mob { name: \"Mob\", boss: Boss { name: \"Boss\", age: 50 }, members: [], "
                  "cities: [], wealth: 0 }",
                  ub_mob_debug, &empty);
    ub_mob_free(&mob);
    ub_mob_free(&empty);
}

TEST(a_clone_outlives_its_source) {
    ub_mob mob = sample_mob("CA", "xy", 9);
    ub_mob twin = sample_mob("CA", "xy", 9);
    ub_mob copy;
    assert_ok(ub_mob_clone(&mob, &copy));
    ub_mob_free(&mob);
    assert_true(ub_mob_equal(&copy, &twin));
    assert_true(ub_mob_equal(&mob, &(ub_mob){0}));
    ub_mob_free(&mob);
    ub_mob_free(&twin);
    ub_mob_free(&copy);
}

TEST(equality_counts_every_field) {
    ub_mob mob = sample_mob("CA", "xy", 9);
    ub_mob copy = sample_mob("CA", "xy", 9);
    assert_field_counts(ub_mob_equal, &mob, &copy, copy.name, "mob");
    assert_field_counts(ub_mob_equal, &mob, &copy, copy.boss.age, 51);
    assert_field_counts(ub_mob_equal, &mob, &copy, copy.members.count, 1);
    assert_field_counts(ub_mob_equal, &mob, &copy, copy.cities.count, 1);
    assert_field_counts(ub_mob_equal, &mob, &copy, copy.wealth, 10);
    for (size_t i = 0; i < 2; i++) {
        assert_field_counts(ub_mob_equal, &mob, &copy, copy.members.items[i].age, 21);
        assert_field_counts(ub_mob_equal, &mob, &copy, copy.cities.items[i].name, "z");
        assert_field_counts(ub_mob_equal, &mob, &copy, copy.cities.items[i].value, 3);
    }
    ub_mob_free(&mob);
    ub_mob_free(&copy);
}

TEST(null_and_invalid_text_are_refused_and_change_nothing) {
    ub_mob mob = sample_mob("S", "x", 1);
    char *text = NULL;
    const char *bad_names[] = {NULL, INVALID_UTF8};
    for (size_t i = 0; i < COUNT_OF(bad_names); i++) {
        assert_bad_argument(ub_mob_new(&mob, bad_names[i], "Boss", 1, 2));
        assert_bad_argument(ub_mob_new(&mob, "Mob", bad_names[i], 1, 2));
        assert_bad_argument(ub_mob_recruit(&mob, bad_names[i], 1));
        assert_bad_argument(ub_mob_conquer_city(&mob, NULL, 0, bad_names[i], 1, NULL));
    }
    assert_bad_argument(ub_mob_new(NULL, "Mob", "Boss", 1, 1));
    assert_bad_argument(ub_mob_recruit(NULL, "Sal", 1));
    assert_bad_argument(ub_mob_add_member(&mob, "Sal", (ub_role)4, 1));
    assert_bad_argument(ub_mob_conquer_city(NULL, NULL, 0, "y", 1, NULL));
    assert_bad_argument(ub_mob_conquer_city(&mob, NULL, 1, "y", 1, NULL));
    assert_bad_argument(ub_mob_conquer_city(&mob, (const ub_mob *[]){&mob, NULL}, 2, "x", 1, NULL));
    assert_bad_argument(ub_mob_clone(NULL, &mob));
    assert_bad_argument(ub_mob_clone(&mob, NULL));
    assert_bad_argument(ub_mob_clone(&mob, &mob));
    assert_bad_argument(ub_mob_debug(NULL, &text));
    assert_bad_argument(ub_mob_debug(&mob, NULL));
    assert_false(ub_mob_equal(NULL, &mob) || ub_mob_equal(&mob, NULL));
    assert_mob(&mob, "S", "x", 1);
    ub_mob_free(&mob);
    ub_mob_free(NULL);
}
