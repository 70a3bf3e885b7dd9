#include "helpers/test.h"
#include "words/cast.h"

static void assert_person(Person person, const char *name, unsigned age) {
    assert_string_equal(person.name, name);
    assert_int_equal(person.age, age);
}

static void assert_all_differ(const char *const *names, size_t count) {
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < i; j++) {
            assert_string_not_equal(names[i], names[j]);
        }
    }
}

TEST(deal_0_always_has_the_same_cast) {
    const char *mobs[] = {"Hairy Giants", "Red Thorns", "Night Owls", "Wharf Dogs", "Alley Cats"};
    const char *cities[] = {"San Francisco", "San Jose", "Oakland", "Boston", "Boise",
                            "Chicago",       "Austin",   "Mobile",  "Tampa",  "Fresno"};
    Cast cast;
    cast_start(&cast, 0);
    for (size_t i = 0; i < COUNT_OF(mobs); i++) {
        assert_string_equal(cast.mob_names[i], mobs[i]);
    }
    for (size_t i = 0; i < COUNT_OF(cities); i++) {
        assert_string_equal(cast.city_names[i], cities[i]);
    }
    assert_person(cast.bosses[0], "Louie HaHa", 36);
    assert_person(cast.bosses[1], "Big Tuna", 30);
    assert_person(cast.bosses[2], "Slim", 33);
    assert_person(cast_next_person(&cast), "Sticks", 27);
    assert_person(cast_next_person(&cast), "Ma Grit", 41);
}

TEST(nothing_shares_a_name_even_in_the_longest_game) {
    enum { PEOPLE = MAX_MOBS + MAX_MOBS * MAX_CREW + MAX_PLIES };
    for (uint32_t deal = 0; deal < 10; deal++) {
        Cast cast;
        Person people[PEOPLE];
        const char *names[PEOPLE + MAX_MOBS + MAX_CITIES];
        cast_start(&cast, deal);
        for (size_t i = 0; i < PEOPLE; i++) {
            people[i] = i < MAX_MOBS ? cast.bosses[i] : cast_next_person(&cast);
            names[i] = people[i].name;
        }
        memcpy(names + PEOPLE, cast.mob_names, sizeof cast.mob_names);
        memcpy(names + PEOPLE + MAX_MOBS, cast.city_names, sizeof cast.city_names);
        assert_all_differ(names, COUNT_OF(names));
    }
}
