/* Reading JSON that users supply. Each error says where the bad value is, and what is allowed
 * there. */
#pragma once

#include "support/error.h"
#include "support/span.h"
#include "json/value.h"

enum { MAX_JSON_COMMAS = 14000000, MAX_JSON_BRACKETS = 400000 };

/* A value and the path to it, such as `games[2].moves`. `json` is null if the value is absent. */
typedef struct {
    Json *json;
    char path[96];
} Field;

/* The caller owns `*root`. A syntax error gives its line and column. */
bool document_parse(Span text, Json **root, Error *error);

Field field_key(const Field *object, const char *key);
Field field_item(const Field *array, size_t index);

static inline bool field_is_given(const Field *field) {
    return field->json && !value_is(field->json, VALUE_NULL);
}

/* Sets the error to "PATH: expected WHAT, found VALUE". */
void field_expected(const Field *field, Error *error, const char *format, ...) PRINTF_LIKE(3);
#define refuse_field(...) (field_expected(__VA_ARGS__), error_raised())

/* Sets an "unknown key" error, which suggests the nearest of `keys`, or lists them all if none is
 * near. */
void field_unknown_key(const Field *object, const char *key, const char *const *keys, Error *error);

/* Checks for an object whose keys are all among `keys`, a list that ends with null. */
bool field_object(const Field *field, const char *const *keys, Error *error);
bool field_array(const Field *field, size_t fewest, size_t most, Error *error);
bool field_number(const Field *field, uint32_t low, uint32_t high, uint32_t *number, Error *error);
bool field_string(const Field *field, const char **string, Error *error);

/* Reads a key of an object, and leaves `number` as it is if the key or the object is absent. */
bool optional_number(const Field *object, const char *key, uint32_t low, uint32_t high,
                     uint32_t *number, Error *error);

/* Checks that the `format` key of one of our files is at most `newest`. `what` names the kind of
 * file in the error, such as "match export". */
bool field_format(const Field *root, const char *what, uint32_t newest, Error *error);
