/* A parsed JSON value. These calls are all that the library needs of a JSON parser. value.c makes
 * them with jansson. In WebAssembly, which has no jansson, web/backend/local/host.js uses the
 * browser's. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct json_t Json;

/* web/backend/local/host.js has the same numbers. */
typedef enum {
    VALUE_ABSENT, /* A null pointer, which every call here accepts. */
    VALUE_NULL,
    VALUE_FALSE,
    VALUE_TRUE,
    VALUE_NUMBER,
    VALUE_STRING,
    VALUE_ARRAY,
    VALUE_OBJECT,
} ValueKind;

/* Gives null on failure, and says why in `problem`. That is left empty if memory ran out. */
Json *value_parse(const char *text, size_t length, char *problem, size_t problem_size);
void value_free(Json *root);

/* The value as JSON text for the caller to free, or null if memory runs out. */
char *value_print(const Json *value);

ValueKind value_kind(const Json *value);

/* These give 0 or null for a value of another kind, and for an index or key that is not there. */
double value_number(const Json *number);
const char *value_string(const Json *string);
size_t value_length(const Json *array);
Json *value_item(const Json *array, size_t index);
size_t value_key_count(const Json *object);
Json *value_get(const Json *object, const char *key);

/* Gives an object's keys in order, and then null. Start with a null `*cursor`. */
const char *value_next_key(Json *object, void **cursor);

/* Moves a value to a new key, or removes it if `new_key` is null. It is safe to do this to the key
 * that value_next_key last gave, which may then give the new key too. False if memory runs out. */
bool value_rename(Json *object, const char *key, const char *new_key);

static inline bool value_is(const Json *value, ValueKind kind) {
    return value_kind(value) == kind;
}

static inline bool value_is_boolean(const Json *value) {
    return value_is(value, VALUE_TRUE) || value_is(value, VALUE_FALSE);
}
