/* Reading one value of a scenario, in any form that a person might give it. Each call notes any
 * problem, leaves its result as it was if so, and returns whether all was well. */
#pragma once

#include "game/rules.h"
#include "scenario/problems.h"
#include "json/fields.h"

/* Notes "PATH: expected WHAT, found VALUE", and is false. */
#define expected(problems, field, ...)                                                             \
    problems_check(problems, refuse_field(field, &(problems)->latest, __VA_ARGS__))

/* Whether two keys are the same in any case, with or without marks between their words. */
bool keys_match(const char *typed, const char *known);

/* Respells an object's keys as in `keys`, a list that ends with null, and notes any others.
 * Whatever it notes, it is true for an object. */
bool take_object(Problems *problems, const Field *field, const char *const *keys);

bool take_list(Problems *problems, const Field *field, size_t fewest, size_t most);
bool take_string(Problems *problems, const Field *field, const char **string);
bool take_number(Problems *problems, const Field *field, uint32_t low, uint32_t high,
                 uint32_t *number);

/* These read a key of an object, and are content if the key or the object is absent. */
bool take_optional(Problems *problems, const Field *object, const char *key, uint32_t low,
                   uint32_t high, uint32_t *number);
bool take_optional_real(Problems *problems, const Field *object, const char *key, double high,
                        double *value);

/* A name of at most MAX_TITLE_CHARACTERS, into TITLE_SIZE bytes. */
bool take_title(Problems *problems, const Field *field, char *title);

/* A role's name in any case, as its power. */
bool take_role(Problems *problems, const Field *field, unsigned *power);
