#include "scenario/goods.h"

#include "scenario/items.h"

#include <math.h>
#include <string.h>

static void read_price(Problems *problems, const Item *item, uint32_t *price) {
    Field field = field_key(&item->field, "price");
    if (field.json || item->standard == NEW_ITEM) {
        take_number(problems, &field, 0, MAX_MONEY_PRICE, price);
    }
}

static double strength_of(const Dish *dish) {
    double strength = 0;
    ub_food_gives(dish_as_food(dish), &strength);
    return strength;
}

/* A dish that is given by its strength is stored as the weight of fruit, or lean meat, that gives
 * it. */
static void read_by_strength(Problems *problems, const Field *field, Dish *dish) {
    uint32_t strength = 0;
    if (take_number(problems, field, 1, MAX_STRENGTH_COST, &strength)) {
        dish->fruit = (ub_fruit){1};
        dish->meat = (ub_meat){1, 0};
        dish->fruit.weight_in_kg = dish->meat.weight_in_kg = strength / strength_of(dish);
    }
}

static void read_by_weight(Problems *problems, const Field *food, Dish *dish) {
    static const char *const fruit_keys[] = {"weight_in_kg", NULL};
    static const char *const meat_keys[] = {"weight_in_kg", "fat_content", NULL};
    enum { HEAVIEST = 100 };
    if (take_object(problems, food, dish->is_meat ? meat_keys : fruit_keys)) {
        take_optional_real(problems, food, "weight_in_kg", HEAVIEST,
                           dish->is_meat ? &dish->meat.weight_in_kg : &dish->fruit.weight_in_kg);
        take_optional_real(problems, food, "fat_content", 1, &dish->meat.fat_content);
    }
}

/* The strength must be a whole number. Decimal fractions are not exact in binary, so a tiny
 * difference is allowed. */
static void check_strength(Problems *problems, const Field *field, const Dish *dish) {
    double strength = strength_of(dish);
    if (fabs(strength - round(strength)) >= 1e-9 || strength < 0.5 ||
        strength > MAX_STRENGTH_COST + 0.5) {
        problem(problems,
                "%s: the %s gives %.12g strength, and must give a whole number from 1 to %d: state "
                "its 'strength' "
                "(a kilogram of 'fruit' gives 4; of 'meat', 4 plus 5 times its fat content)",
                field->path, dish->name, strength, MAX_STRENGTH_COST);
    }
}

static void read_food(Problems *problems, const Item *item, Dish *dish) {
    const Field *field = &item->field;
    Field fruit = field_key(field, "fruit");
    Field meat = field_key(field, "meat");
    Field strength = field_key(field, "strength");
    if ((fruit.json != NULL) + (meat.json != NULL) + (strength.json != NULL) > 1) {
        problem(problems, "%s: give either 'fruit' or 'meat' or 'strength', and only one",
                field->path);
    } else if (strength.json) {
        read_by_strength(problems, &strength, dish);
    } else if (fruit.json || meat.json) {
        dish->is_meat = meat.json != NULL;
        read_by_weight(problems, dish->is_meat ? &meat : &fruit, dish);
    } else if (item->standard == NEW_ITEM) {
        problem(problems, "%s: a new dish needs its 'strength'", field->path);
    }
}

static void read_dish(Problems *problems, const Item *item, Dish *dish) {
    static const char *const keys[] = {"name", "price", "strength", "fruit", "meat", NULL};
    memcpy(dish->name, item->name, sizeof dish->name);
    if (!item->field.json || !take_object(problems, &item->field, keys)) {
        return;
    }
    read_price(problems, item, &dish->price);
    unsigned earlier = problems->count;
    read_food(problems, item, dish);
    if (problems->count == earlier) {
        check_strength(problems, &item->field, dish);
    }
}

void read_menu(Problems *problems, const Field *menu, Rules *rules) {
    Dish standard[MAX_DISHES];
    const char *names[MAX_DISHES + 1] = {0};
    for (unsigned i = 0; i < rules->dish_count; i++) {
        standard[i] = rules->dishes[i];
        names[i] = standard[i].name;
    }
    Items found = read_items(problems, menu, names, MAX_DISHES);
    rules->dish_count = found.count;
    for (unsigned i = 0; i < found.count; i++) {
        const Item *item = &found.items[i];
        rules->dishes[i] = item->standard == NEW_ITEM ? (Dish){0} : standard[item->standard];
        read_dish(problems, item, &rules->dishes[i]);
    }
}

static bool read_effect(Problems *problems, const Field *field, Effect *effect) {
    const char *name = value_string(field->json);
    for (unsigned known = 0; name && known < EFFECTS; known++) {
        if (keys_match(name, effect_name((Effect)known))) {
            *effect = (Effect)known;
            return true;
        }
    }
    return expected(problems, field, "%s, %s or %s", effect_name(EFFECT_STEAL_AMOUNT),
                    effect_name(EFFECT_ATTACK_STRENGTH), effect_name(EFFECT_CITY_PRICE_PERCENT));
}

static void read_weapon(Problems *problems, const Item *item, const Rules *rules, Weapon *weapon) {
    static const char *const keys[] = {"name", "price", "effect", "amount", NULL};
    static const Range amounts[EFFECTS] = {
        {1, 2 * MAX_PRICE, 1}, {0, MAX_STRENGTH_COST, 1}, {1, 100, 1}};
    const uint32_t usual[EFFECTS] = {2 * rules->steal_amount, rules->attack_strength / 2, 50};
    memcpy(weapon->name, item->name, sizeof weapon->name);
    if (item->field.json && !take_object(problems, &item->field, keys)) {
        return;
    }
    read_price(problems, item, &weapon->price);
    Field effect = field_key(&item->field, "effect");
    if ((effect.json || item->standard == NEW_ITEM) &&
        !read_effect(problems, &effect, &weapon->effect)) {
        return;
    }
    weapon->amount = usual[weapon->effect];
    take_optional(problems, &item->field, "amount", amounts[weapon->effect].low,
                  amounts[weapon->effect].high, &weapon->amount);
}

void read_weapons(Problems *problems, const Field *weapons, Rules *rules) {
    Weapon standard[MAX_WEAPONS];
    const char *names[MAX_WEAPONS + 1] = {0};
    for (unsigned i = 0; i < rules->weapon_count; i++) {
        standard[i] = rules->weapons[i];
        names[i] = standard[i].name;
    }
    Items found = read_items(problems, weapons, names, MAX_WEAPONS);
    rules->weapon_count = found.count;
    for (unsigned i = 0; i < found.count; i++) {
        const Item *item = &found.items[i];
        rules->weapons[i] = item->standard == NEW_ITEM ? (Weapon){0} : standard[item->standard];
        read_weapon(problems, item, rules, &rules->weapons[i]);
    }
}
