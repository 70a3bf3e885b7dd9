/* Builds two mobs and prints their debug text. */
#include "example.h"

#include <underboss/mob.h>

static void print_mob(const ub_mob *mob) {
    char *text = NULL;
    check(ub_mob_debug(mob, &text));
    print_and_free(text);
}

int main(void) {
    ub_mob giants;
    check(ub_mob_new(&giants, "Hairy Giants", "Louie HaHa", 36, 100000));
    check(ub_mob_add_member(&giants, "Benny Eggs", UB_SOLDIER, 28));
    check(ub_mob_add_member(&giants, "Jhonny", UB_ASSOCIATE, 17));
    check(ub_mob_add_member(&giants, "Greasy Thumb", UB_SOLDIER, 30));
    check(ub_mob_add_member(&giants, "No Finger", UB_CAPOREGIME, 32));
    check(ub_mob_conquer_city(&giants, NULL, 0, "San Francisco", 7, NULL));

    ub_mob thorns;
    check(ub_mob_new(&thorns, "Red Thorns", "Big Tuna", 30, 70000));
    check(ub_mob_add_member(&thorns, "Knuckles", UB_SOLDIER, 25));
    check(ub_mob_add_member(&thorns, "Baldy Dom", UB_CAPOREGIME, 36));
    check(ub_mob_add_member(&thorns, "Crazy Joe", UB_UNDERBOSS, 23));
    check(ub_mob_conquer_city(&thorns, NULL, 0, "San Jose", 5, NULL));

    print_mob(&giants);
    print_mob(&thorns);
    ub_mob_free(&giants);
    ub_mob_free(&thorns);
    return 0;
}
