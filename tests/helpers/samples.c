#include "helpers/samples.h"

#include "helpers/test.h"

#include <stdio.h>

static const char role_letters[] = "UCSA";

ub_mob sample_mob(const char *crew, const char *cities, uint32_t wealth) {
    ub_mob mob;
    assert_ok(ub_mob_new(&mob, "Mob", "Boss", 50, wealth));
    for (unsigned i = 0; crew[i]; i++) {
        char name[12];
        snprintf(name, sizeof name, "%u", i + 1);
        ub_role role = (ub_role)(strchr(role_letters, crew[i]) - role_letters);
        assert_ok(ub_mob_add_member(&mob, name, role, 20));
    }
    for (unsigned i = 0; cities[i]; i++) {
        const char name[] = {cities[i], '\0'};
        assert_ok(ub_mob_conquer_city(&mob, NULL, 0, name, (uint8_t)(i + 1), NULL));
    }
    return mob;
}

void assert_mob(const ub_mob *mob, const char *crew, const char *cities, uint32_t wealth) {
    assert_int_equal(mob->members.count, strlen(crew));
    for (size_t i = 0; i < mob->members.count; i++) {
        assert_int_equal(role_letters[mob->members.items[i].role], crew[i]);
    }
    assert_int_equal(mob->cities.count, strlen(cities));
    for (size_t i = 0; i < mob->cities.count; i++) {
        assert_int_equal(mob->cities.items[i].name[0], cities[i]);
    }
    assert_int_equal(mob->wealth, wealth);
}

ub_player sample_player(void) {
    ub_player player;
    assert_ok(ub_player_new(&player, "player1", 1.0, 0, 0));
    assert_ok(ub_player_add_weapon(&player, "knife"));
    return player;
}

ub_match *sample_match(uint16_t best_of) {
    ub_match *match = NULL;
    assert_ok(ub_match_new(&match, 7, "Joao", "Susana", best_of));
    return match;
}
