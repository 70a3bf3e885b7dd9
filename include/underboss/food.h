/* Food: an interface that you can implement, and two kinds of it, fruit and meat. Conventions:
 * status.h. */
#ifndef UNDERBOSS_FOOD_H
#define UNDERBOSS_FOOD_H

#include <stdbool.h>
#include <underboss/status.h>

/* Anything that can be eaten. For a food of your own, fill in both fields. `gives` is called with
 * `self` and returns the strength, which may be negative, or NaN if the food is not valid.
 * The struct only borrows `self`. */
typedef struct ub_food {
    double (*gives)(const void *self);
    const void *self;
} ub_food;

/* Gives 4 strength per kilogram. The weight must be finite and not below 0. */
typedef struct ub_fruit {
    double weight_in_kg;
} ub_fruit;

/* Gives 4 strength per kilogram of protein, and 9 per kilogram of fat. The weight must be finite
 * and not below 0. `fat_content` is the fraction that is fat, from 0 to 1. */
typedef struct ub_meat {
    double weight_in_kg;
    double fat_content;
} ub_meat;

/* Wraps a fruit or meat as a ub_food. The result points to it, so it must outlive the result. */
UB_API ub_food ub_fruit_as_food(const ub_fruit *fruit);
UB_API ub_food ub_meat_as_food(const ub_meat *meat);

/* The strength in a food. UB_BAD_ARGUMENT if the food is not valid or the amount not finite. */
UB_API ub_status ub_food_gives(ub_food food, double *strength);

/* The same as assignment: fruit and meat own nothing, and need no release. */
UB_API ub_status ub_fruit_clone(const ub_fruit *fruit, ub_fruit *copy);
UB_API ub_status ub_meat_clone(const ub_meat *meat, ub_meat *copy);

/* Whether all fields are equal by `==`. A null pointer equals nothing. */
UB_API bool ub_fruit_equal(const ub_fruit *left, const ub_fruit *right);
UB_API bool ub_meat_equal(const ub_meat *left, const ub_meat *right);

/* Rust's debug text, such as `Meat { weight_in_kg: 1.5, fat_content: 0.3 }`. The caller frees it.
 * Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_fruit_debug(const ub_fruit *fruit, char **text);
UB_API ub_status ub_meat_debug(const ub_meat *meat, char **text);

#endif
