#include "core/print.h"
#include "support/list.h"
#include "support/utf8.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <underboss/player.h>

ub_status ub_player_new(ub_player *player, const char *name, double strength, int32_t score,
                        int32_t money) {
    ub_player made = {.strength = strength, .score = score, .money = money};
    ub_status status = player ? utf8_copy(name, &made.name) : UB_BAD_ARGUMENT;
    if (status == UB_OK) {
        *player = made;
    }
    return status;
}

void ub_player_free(ub_player *player) {
    if (!player) {
        return;
    }
    for (size_t i = 0; i < player->weapons.count; i++) {
        free(player->weapons.items[i]);
    }
    free(player->weapons.items);
    free(player->name);
    *player = (ub_player){0};
}

ub_status ub_player_add_weapon(ub_player *player, const char *weapon) {
    char *name = NULL;
    ub_status status = player ? utf8_copy(weapon, &name) : UB_BAD_ARGUMENT;
    if (status != UB_OK) {
        return status;
    }
    char **items = list_reserve(player->weapons.items, &player->weapons.capacity,
                                player->weapons.count + 1, sizeof *items);
    if (!items) {
        free(name);
        return UB_NO_MEMORY;
    }
    player->weapons.items = items;
    items[player->weapons.count++] = name;
    return UB_OK;
}

ub_status ub_player_eat(ub_player *player, ub_food food) {
    double gained = 0;
    if (!player || ub_food_gives(food, &gained) != UB_OK) {
        return UB_BAD_ARGUMENT;
    }
    double strength = player->strength + gained;
    if (!isfinite(strength)) {
        return UB_BAD_ARGUMENT;
    }
    player->strength = strength;
    return UB_OK;
}

ub_status ub_player_clone(const ub_player *player, ub_player *copy) {
    if (!player || !copy || player == copy) {
        return UB_BAD_ARGUMENT;
    }
    ub_player made = {0};
    ub_status status =
        ub_player_new(&made, player->name, player->strength, player->score, player->money);
    for (size_t i = 0; status == UB_OK && i < player->weapons.count; i++) {
        status = ub_player_add_weapon(&made, player->weapons.items[i]);
    }
    if (status == UB_OK) {
        *copy = made;
    } else {
        ub_player_free(&made);
    }
    return status;
}

static bool same_weapons(const ub_player *left, const ub_player *right) {
    bool same = left->weapons.count == right->weapons.count;
    for (size_t i = 0; same && i < left->weapons.count; i++) {
        same = utf8_equal(left->weapons.items[i], right->weapons.items[i]);
    }
    return same;
}

bool ub_player_equal(const ub_player *left, const ub_player *right) {
    return left && right && utf8_equal(left->name, right->name) &&
           left->strength == right->strength && left->score == right->score &&
           left->money == right->money && same_weapons(left, right);
}

static void print_weapons(Text *text, const ub_player *player) {
    text_add(text, "[");
    for (size_t i = 0; i < player->weapons.count; i++) {
        print_separator(text, i);
        print_string(text, player->weapons.items[i]);
    }
    text_add(text, "]");
}

ub_status ub_player_debug(const ub_player *player, char **text) {
    if (!player) {
        return UB_BAD_ARGUMENT;
    }
    Text built = {0};
    text_add(&built, "Player { name: ");
    print_string(&built, player->name);
    text_add(&built, ", strength: ");
    print_double_debug(&built, player->strength);
    text_addf(&built, ", score: %" PRId32 ", money: %" PRId32 ", weapons: ", player->score,
              player->money);
    print_weapons(&built, player);
    text_add(&built, " }");
    return text_finish(&built, text);
}

ub_status ub_player_display(const ub_player *player, char **text) {
    if (!player || !utf8_is_valid(player->name)) {
        return UB_BAD_ARGUMENT;
    }
    Text built = {0};
    text_add(&built, player->name);
    text_add(&built, "\nStrength: ");
    print_double_display(&built, player->strength);
    text_addf(&built, ", Score: %" PRId32 ", Money: %" PRId32 "\nWeapons: ", player->score,
              player->money);
    print_weapons(&built, player);
    return text_finish(&built, text);
}
