/* What mobs do to each other: attacks, heists and conquests. */
#include "helpers/samples.h"
#include "helpers/test.h"
#include "support/random.h"

typedef struct {
    const char *crew;
    const char *cities;
    uint32_t wealth;
} Side;

static ub_mob ours;
static ub_mob theirs;

/* Also releases the mobs of the test before. The last pair stays reachable until the end. */
static void face_off(Side our_side, Side their_side) {
    ub_mob_free(&ours);
    ub_mob_free(&theirs);
    ours = sample_mob(our_side.crew, our_side.cities, our_side.wealth);
    theirs = sample_mob(their_side.crew, their_side.cities, their_side.wealth);
}

static void assert_fight(bool won, bool wiped_out) {
    ub_fight fight = {!won, !wiped_out};
    assert_ok(ub_mob_attack(&ours, &theirs, &fight));
    assert_int_equal(fight.attacker_won, won);
    assert_int_equal(fight.loser_wiped_out, wiped_out);
}

TEST(the_weaker_target_loses_its_last_member_and_nothing_else) {
    face_off((Side){"UC", "a", 1}, (Side){"AAU", "x", 2});
    assert_fight(true, false);
    assert_mob(&ours, "UC", "a", 1);
    assert_mob(&theirs, "AA", "x", 2);
}

TEST(the_weaker_attacker_loses_its_last_member) {
    face_off((Side){"AS", "a", 1}, (Side){"U", "x", 2});
    assert_fight(false, false);
    assert_mob(&ours, "A", "a", 1);
    assert_mob(&theirs, "U", "x", 2);
}

TEST(on_equal_power_the_attacker_loses) {
    face_off((Side){"CA", "", 0}, (Side){"SS", "", 0});
    assert_fight(false, false);
    assert_mob(&ours, "C", "", 0);
    assert_mob(&theirs, "SS", "", 0);
}

TEST(a_wiped_out_target_hands_over_its_wealth_and_its_cities_in_order) {
    face_off((Side){"S", "ba", 10}, (Side){"A", "zxy", 5});
    assert_fight(true, true);
    assert_mob(&ours, "S", "bazxy", 15);
    assert_mob(&theirs, "", "", 0);
    assert_int_equal(ours.cities.items[4].value, 3);
}

TEST(a_wiped_out_attacker_hands_all_to_the_target) {
    face_off((Side){"A", "ba", 10}, (Side){"A", "x", 5});
    assert_fight(false, true);
    assert_mob(&ours, "", "", 0);
    assert_mob(&theirs, "A", "xba", 15);
}

TEST(a_target_that_had_no_members_is_wiped_out) {
    face_off((Side){"A", "", 1}, (Side){"", "x", 5});
    assert_fight(true, true);
    assert_mob(&ours, "A", "x", 6);
    assert_mob(&theirs, "", "", 0);
}

TEST(between_two_empty_mobs_the_attacker_is_wiped_out) {
    face_off((Side){"", "a", 1}, (Side){"", "", 5});
    assert_fight(false, true);
    assert_mob(&ours, "", "", 0);
    assert_mob(&theirs, "", "a", 6);
}

TEST(spoils_that_would_overflow_change_nothing_and_an_exact_fit_is_taken) {
    face_off((Side){"S", "a", UINT32_MAX - 4}, (Side){"A", "x", 5});
    ub_fight fight = {false, false};
    assert_int_equal(ub_mob_attack(&ours, &theirs, &fight), UB_OVERFLOW);
    assert_int_equal(ub_mob_attack(&theirs, &ours, &fight), UB_OVERFLOW);
    assert_false(fight.attacker_won || fight.loser_wiped_out);
    assert_mob(&ours, "S", "a", UINT32_MAX - 4);
    assert_mob(&theirs, "A", "x", 5);
    theirs.wealth = 4;
    assert_fight(true, true);
    assert_mob(&ours, "S", "ax", UINT32_MAX);
}

TEST(great_wealth_does_not_stop_a_fight_without_spoils) {
    face_off((Side){"U", "", UINT32_MAX}, (Side){"AA", "", UINT32_MAX});
    assert_fight(true, false);
}

static uint32_t steal(uint32_t value) {
    uint32_t stolen = 12345;
    assert_ok(ub_mob_steal(&ours, &theirs, value, &stolen));
    return stolen;
}

TEST(a_heist_takes_the_value_or_all_that_is_there) {
    face_off((Side){"", "", 1}, (Side){"U", "x", 100});
    assert_int_equal(steal(0), 0);
    assert_int_equal(steal(30), 30);
    assert_int_equal(theirs.wealth, 70);
    assert_int_equal(steal(UINT32_MAX), 70);
    assert_int_equal(steal(1), 0);
    assert_mob(&ours, "", "", 101);
    assert_mob(&theirs, "U", "x", 0);
}

TEST(a_heist_that_would_overflow_changes_nothing_and_an_exact_fit_is_taken) {
    face_off((Side){"", "", UINT32_MAX - 4}, (Side){"", "", 5});
    uint32_t stolen = 77;
    assert_int_equal(ub_mob_steal(&ours, &theirs, 5, &stolen), UB_OVERFLOW);
    assert_int_equal(stolen, 77);
    assert_int_equal(theirs.wealth, 5);
    assert_int_equal(steal(4), 4);
    assert_int_equal(ours.wealth, UINT32_MAX);
}

TEST(a_job_needs_two_different_mobs) {
    face_off((Side){"S", "a", 1}, (Side){"", "", 0});
    ub_mob *pairs[][2] = {{&ours, &ours}, {&ours, NULL}, {NULL, &ours}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        assert_bad_argument(ub_mob_attack(pairs[i][0], pairs[i][1], NULL));
        assert_bad_argument(ub_mob_steal(pairs[i][0], pairs[i][1], 1, NULL));
    }
    assert_mob(&ours, "S", "a", 1);
}

/* The list is empty, then holds the rival, then the conqueror too. */
static bool conquers(size_t listed, const char *city) {
    bool conquered = false;
    const ub_mob *mobs[] = {&theirs, &ours};
    assert_ok(ub_mob_conquer_city(&ours, mobs, listed, city, 255, &conquered));
    return conquered;
}

TEST(a_city_is_conquered_unless_a_listed_mob_owns_it) {
    face_off((Side){"", "", 0}, (Side){"", "xy", 0});
    assert_false(conquers(1, "y"));
    assert_false(conquers(2, "y"));
    assert_true(conquers(2, "Y"));
    assert_true(conquers(0, "y"));
    assert_mob(&ours, "", "Yy", 0);
    assert_int_equal(ours.cities.items[0].value, 255);
}

TEST(a_mob_never_conquers_its_own_city_whether_listed_or_not) {
    face_off((Side){"", "a", 0}, (Side){"", "", 0});
    for (size_t listed = 0; listed <= 2; listed++) {
        assert_false(conquers(listed, "a"));
    }
    assert_mob(&ours, "", "a", 0);
    assert_int_equal(ours.cities.items[0].value, 1);
}

static void act_at_random(Random *random, ub_mob *mob, ub_mob *target) {
    uint32_t choice = random_below(random, 3);
    uint32_t value = (uint32_t)random_next(random);
    ub_status status = choice == 0   ? ub_mob_recruit(mob, "Sal", 20)
                       : choice == 1 ? ub_mob_attack(mob, target, NULL)
                                     : ub_mob_steal(mob, target, value, NULL);
    assert_true(status == UB_OK || status == UB_OVERFLOW);
}

TEST(random_wars_conserve_wealth_and_cities_and_clones_stay_equal) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        Random random = {seed};
        face_off((Side){"SA", "abc", (uint32_t)random_next(&random)},
                 (Side){"C", "xy", (uint32_t)random_next(&random)});
        uint64_t wealth = (uint64_t)ours.wealth + theirs.wealth;
        ub_mob *mobs[] = {&ours, &theirs};
        for (unsigned step = 0; step < 40; step++) {
            uint32_t actor = random_below(&random, 2);
            act_at_random(&random, mobs[actor], mobs[actor ^ 1]);
            assert_int_equal((uint64_t)ours.wealth + theirs.wealth, wealth);
            assert_int_equal(ours.cities.count + theirs.cities.count, 5);
            ub_mob copy;
            assert_ok(ub_mob_clone(mobs[actor], &copy));
            assert_true(ub_mob_equal(mobs[actor], &copy));
            ub_mob_free(&copy);
        }
    }
}
