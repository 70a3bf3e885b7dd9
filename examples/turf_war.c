/* Calls every mob operation, and defines a food of its own. */
#include "example.h"

#include <underboss/underboss.h>

typedef struct {
    int shots;
} Espresso;

static double espresso_gives(const void *self) {
    const Espresso *espresso = self;
    return 1.5 * espresso->shots;
}

static void drink_coffee(void) {
    Espresso doppio = {.shots = 2};
    ub_player player;
    char *text = NULL;
    check(ub_player_new(&player, "Louie HaHa", 0.5, 0, 20));
    check(ub_player_eat(&player, (ub_food){.gives = espresso_gives, .self = &doppio}));
    check(ub_player_display(&player, &text));
    print_and_free(text);
    ub_player_free(&player);
}

static void claim_reno(ub_mob *mob, const ub_mob *rival) {
    bool conquered = false;
    check(ub_mob_conquer_city(mob, &rival, 1, "Reno", 4, &conquered));
    printf("The %s %s Reno.\n", mob->name, conquered ? "conquer" : "are too late for");
}

static void wage_war(ub_mob *giants, ub_mob *thorns) {
    check(ub_mob_recruit(giants, "Benny Eggs", 28));
    check(ub_mob_recruit(thorns, "Knuckles", 25));
    check(ub_member_get_promotion(&giants->members.items[0], NULL));
    claim_reno(thorns, giants);
    claim_reno(giants, thorns);

    uint32_t stolen = 0;
    check(ub_mob_steal(giants, thorns, 50000, &stolen));
    printf("The %s steal %u.\n", giants->name, (unsigned)stolen);

    ub_fight fight;
    check(ub_mob_attack(giants, thorns, &fight));
    printf("They attack and %s; the loser is %s.\n", fight.attacker_won ? "win" : "lose",
           fight.loser_wiped_out ? "wiped out" : "still standing");
}

int main(void) {
    ub_mob giants;
    ub_mob thorns;
    ub_mob before;
    check(ub_mob_new(&giants, "Hairy Giants", "Louie HaHa", 36, 100000));
    check(ub_mob_new(&thorns, "Red Thorns", "Big Tuna", 30, 70000));
    check(ub_mob_clone(&giants, &before));

    wage_war(&giants, &thorns);
    printf("They have %s, with a power of %u:\n",
           ub_mob_equal(&giants, &before) ? "not changed" : "changed",
           (unsigned)ub_mob_power(&giants));
    char *text = NULL;
    check(ub_mob_debug(&giants, &text));
    print_and_free(text);

    ub_mob_free(&giants);
    ub_mob_free(&thorns);
    ub_mob_free(&before);
    drink_coffee();
    return 0;
}
