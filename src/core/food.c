#include "core/print.h"

#include <math.h>
#include <underboss/food.h>

enum { STRENGTH_PER_KG = 4, EXTRA_PER_KG_OF_FAT = 5 };

static double fruit_gives(const void *self) {
    const ub_fruit *fruit = self;
    if (!fruit || fruit->weight_in_kg < 0) {
        return NAN;
    }
    return fruit->weight_in_kg * STRENGTH_PER_KG;
}

static double meat_gives(const void *self) {
    const ub_meat *meat = self;
    if (!meat || meat->weight_in_kg < 0 || meat->fat_content < 0 || meat->fat_content > 1) {
        return NAN;
    }
    /* The result must have the same bits on every platform. `volatile` stops the compiler from
     * using a fused multiply-add, which rounds differently, whatever flags the library is built
     * with. */
    volatile double base = meat->weight_in_kg * STRENGTH_PER_KG;
    volatile double extra = (meat->weight_in_kg * meat->fat_content) * EXTRA_PER_KG_OF_FAT;
    return base + extra;
}

ub_food ub_fruit_as_food(const ub_fruit *fruit) {
    return (ub_food){fruit_gives, fruit};
}

ub_food ub_meat_as_food(const ub_meat *meat) {
    return (ub_food){meat_gives, meat};
}

ub_status ub_food_gives(ub_food food, double *strength) {
    if (!food.gives || !strength) {
        return UB_BAD_ARGUMENT;
    }
    /* An infinite or NaN field makes the amount infinite or NaN, so this check covers the fields
     * too. */
    double amount = food.gives(food.self);
    if (!isfinite(amount)) {
        return UB_BAD_ARGUMENT;
    }
    *strength = amount;
    return UB_OK;
}

ub_status ub_fruit_clone(const ub_fruit *fruit, ub_fruit *copy) {
    if (!fruit || !copy) {
        return UB_BAD_ARGUMENT;
    }
    *copy = *fruit;
    return UB_OK;
}

ub_status ub_meat_clone(const ub_meat *meat, ub_meat *copy) {
    if (!meat || !copy) {
        return UB_BAD_ARGUMENT;
    }
    *copy = *meat;
    return UB_OK;
}

bool ub_fruit_equal(const ub_fruit *left, const ub_fruit *right) {
    return left && right && left->weight_in_kg == right->weight_in_kg;
}

bool ub_meat_equal(const ub_meat *left, const ub_meat *right) {
    return left && right && left->weight_in_kg == right->weight_in_kg &&
           left->fat_content == right->fat_content;
}

ub_status ub_fruit_debug(const ub_fruit *fruit, char **text) {
    if (!fruit) {
        return UB_BAD_ARGUMENT;
    }
    Text built = {0};
    text_add(&built, "Fruit { weight_in_kg: ");
    print_double_debug(&built, fruit->weight_in_kg);
    text_add(&built, " }");
    return text_finish(&built, text);
}

ub_status ub_meat_debug(const ub_meat *meat, char **text) {
    if (!meat) {
        return UB_BAD_ARGUMENT;
    }
    Text built = {0};
    text_add(&built, "Meat { weight_in_kg: ");
    print_double_debug(&built, meat->weight_in_kg);
    text_add(&built, ", fat_content: ");
    print_double_debug(&built, meat->fat_content);
    text_add(&built, " }");
    return text_finish(&built, text);
}
