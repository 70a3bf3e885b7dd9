/* A player eats an apple and a steak. */
#include "example.h"

#include <underboss/player.h>
#include <underboss/print.h>

static void eat_and_show(ub_player *player, ub_food food, const char *meal) {
    char *text = NULL;
    check(ub_player_eat(player, food));
    check(ub_player_display(player, &text));
    printf("After eating %s\n", meal);
    print_and_free(text);
}

int main(void) {
    ub_fruit apple = {.weight_in_kg = 1.0};
    ub_meat steak = {.weight_in_kg = 1.0, .fat_content = 1.0};
    char *text = NULL;

    double strength = 0;
    check(ub_food_gives(ub_fruit_as_food(&apple), &strength));
    check(ub_double_display(strength, &text));
    printf("this apple gives %s units of strength\n", text);
    free(text);

    ub_player player;
    check(ub_player_new(&player, "player1", 1.0, 0, 0));
    check(ub_player_add_weapon(&player, "knife"));
    check(ub_player_debug(&player, &text));
    printf("Before eating ");
    print_and_free(text);

    eat_and_show(&player, ub_fruit_as_food(&apple), "an apple");
    eat_and_show(&player, ub_meat_as_food(&steak), "a steak");
    ub_player_free(&player);
    return 0;
}
