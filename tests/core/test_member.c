/* Bosses, roles and members. */
#include "helpers/test.h"

#include <underboss/underboss.h>

#define NO_ROLE ((ub_role)4)

TEST(roles_have_power_4_to_1_and_print_their_names) {
    const char *names[] = {"Underboss", "Caporegime", "Soldier", "Associate"};
    const ub_role roles[] = {UB_UNDERBOSS, UB_CAPOREGIME, UB_SOLDIER, UB_ASSOCIATE};
    for (unsigned i = 0; i < COUNT_OF(roles); i++) {
        assert_int_equal(ub_role_power(roles[i]), 4 - i);
        assert_prints(names[i], ub_role_debug, roles[i]);
    }
}

TEST(promotion_climbs_one_rank_and_stops_at_underboss) {
    const ub_role ranks[] = {UB_SOLDIER, UB_CAPOREGIME, UB_UNDERBOSS, UB_UNDERBOSS};
    ub_member member;
    assert_ok(ub_member_new(&member, "Knuckles", UB_ASSOCIATE, 25));
    for (size_t i = 0; i < COUNT_OF(ranks); i++) {
        bool promoted = i == 3;
        assert_ok(ub_member_get_promotion(&member, &promoted));
        assert_int_equal(member.role, ranks[i]);
        assert_int_equal(promoted, i < 3);
    }
    assert_ok(ub_member_get_promotion(&member, NULL));
    ub_member_free(&member);
}

TEST(a_value_that_is_no_role_is_refused) {
    ub_member member = {"Knuckles", NO_ROLE, 25};
    char *text = NULL;
    assert_int_equal(ub_role_power(NO_ROLE), 0);
    assert_int_equal(ub_role_power((ub_role)-1), 0);
    assert_bad_argument(ub_role_debug(NO_ROLE, &text));
    assert_bad_argument(ub_member_debug(&member, &text));
    assert_bad_argument(ub_member_get_promotion(&member, NULL));
    assert_bad_argument(ub_member_new(&member, "Sal", NO_ROLE, 1));
    assert_string_equal(member.name, "Knuckles");
    assert_null(text);
}

TEST(a_member_clone_is_deep_and_equal_in_every_field) {
    ub_member member = {"Knuckles", UB_SOLDIER, 25};
    ub_member copy;
    assert_ok(ub_member_clone(&member, &copy));
    assert_ptr_not_equal(copy.name, member.name);
    assert_prints("Member { name: \"Knuckles\", role: Soldier, age: 25 }", ub_member_debug, &copy);
    assert_field_counts(ub_member_equal, &member, &copy, member.name, "knuckles");
    assert_field_counts(ub_member_equal, &member, &copy, copy.role, UB_ASSOCIATE);
    assert_field_counts(ub_member_equal, &member, &copy, copy.age, 26);
    ub_member_free(&copy);
    assert_null(copy.name);
    ub_member_free(&copy);
}

TEST(a_boss_clone_is_deep_and_equal_in_every_field) {
    ub_boss boss = {"Big Tuna", 255};
    ub_boss copy;
    assert_ok(ub_boss_clone(&boss, &copy));
    assert_ptr_not_equal(copy.name, boss.name);
    assert_prints("Boss { name: \"Big Tuna\", age: 255 }", ub_boss_debug, &copy);
    assert_field_counts(ub_boss_equal, &boss, &copy, boss.name, "Big Tun");
    assert_field_counts(ub_boss_equal, &boss, &copy, copy.age, 0);
    ub_boss_free(&copy);
    assert_null(copy.name);
    ub_boss_free(&copy);
}

TEST(member_calls_refuse_null_and_invalid_text) {
    ub_member member = {"Knuckles", UB_SOLDIER, 25};
    char *text = NULL;
    assert_bad_argument(ub_member_new(NULL, "Sal", UB_SOLDIER, 1));
    assert_bad_argument(ub_member_new(&member, NULL, UB_UNDERBOSS, 1));
    assert_bad_argument(ub_member_new(&member, INVALID_UTF8, UB_UNDERBOSS, 1));
    assert_bad_argument(ub_member_get_promotion(NULL, NULL));
    assert_bad_argument(ub_member_clone(NULL, &member));
    assert_bad_argument(ub_member_clone(&member, NULL));
    assert_bad_argument(ub_member_clone(&member, &member));
    assert_bad_argument(ub_member_debug(NULL, &text));
    assert_bad_argument(ub_member_debug(&member, NULL));
    assert_false(ub_member_equal(NULL, &member) || ub_member_equal(&member, NULL));
    assert_true(ub_member_equal(&member, &(ub_member){"Knuckles", UB_SOLDIER, 25}));
    ub_member_free(NULL);
}

TEST(boss_calls_refuse_null_and_invalid_text) {
    ub_boss boss = {"Big Tuna", 30};
    char *text = NULL;
    assert_bad_argument(ub_boss_new(NULL, "Sal", 1));
    assert_bad_argument(ub_boss_new(&boss, NULL, 1));
    assert_bad_argument(ub_boss_new(&boss, INVALID_UTF8, 1));
    assert_bad_argument(ub_boss_clone(NULL, &boss));
    assert_bad_argument(ub_boss_clone(&boss, NULL));
    assert_bad_argument(ub_boss_clone(&boss, &boss));
    assert_bad_argument(ub_boss_debug(NULL, &text));
    assert_bad_argument(ub_boss_debug(&(ub_boss){0}, &text));
    assert_bad_argument(ub_boss_debug(&boss, NULL));
    assert_false(ub_boss_equal(NULL, &boss) || ub_boss_equal(&boss, NULL));
    assert_true(ub_boss_equal(&boss, &(ub_boss){"Big Tuna", 30}));
    ub_boss_free(NULL);
}
