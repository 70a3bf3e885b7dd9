/* Reading one value of a scenario, in any form that a person might write it. Each take_ call
 * returns true on success. Otherwise it adds a problem and leaves its result unchanged. */
#pragma once

#include "game/rules.h"
#include "scenario/problems.h"
#include "json/fields.h"

/* Adds the problem "PATH: expected WHAT, found VALUE", and evaluates to false. */
#define expected(problems, field, ...)                                                             \
    problems_check(problems, refuse_field(field, &(problems)->latest, __VA_ARGS__))

/* Whether two keys are equal, ignoring letter case, underscores, hyphens and spaces. */
bool keys_match(const char *typed, const char *known);

/* Rewrites an object's keys to their spelling in `keys`, an array that ends with null, and adds a
 * problem for each unknown key. It returns true for any object, even one with unknown keys. */
bool take_object(Problems *problems, const Field *field, const char *const *keys);

bool take_list(Problems *problems, const Field *field, size_t fewest, size_t most);
bool take_string(Problems *problems, const Field *field, const char **string);
bool take_number(Problems *problems, const Field *field, uint32_t low, uint32_t high,
                 uint32_t *number);

/* These read a key of an object. They succeed and change nothing if the key or the object is
 * absent. */
bool take_optional(Problems *problems, const Field *object, const char *key, uint32_t low,
                   uint32_t high, uint32_t *number);
bool take_optional_real(Problems *problems, const Field *object, const char *key, double high,
                        double *value);

/* Reads a name of at most MAX_TITLE_CHARACTERS into `title`, which has TITLE_SIZE bytes. */
bool take_title(Problems *problems, const Field *field, char *title);

/* Reads a role's name in any letter case, and gives its power. */
bool take_role(Problems *problems, const Field *field, unsigned *power);
