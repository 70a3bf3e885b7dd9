/* As much of jansson's interface as the library reads JSON through. A value is the browser's own,
 * known by a handle that lasts for one call, and web/local/host.js has the functions. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct json_t json_t;

typedef struct {
    int line; /* 0, since only the text can say where. */
    int column;
    char text[160];
} json_error_t;

/* The browser has none of these choices. */
enum { JSON_REJECT_DUPLICATES, JSON_ENCODE_ANY, json_error_null_character = -1 };
#define JSON_REAL_PRECISION(digits) 0
#define json_error_code(error) 0
#define json_decref(json) (void)(json)

json_t *json_loadb(const char *text, size_t length, size_t flags, json_error_t *error);
char *json_dumps(const json_t *json, size_t flags);

bool json_is_null(const json_t *json);
bool json_is_boolean(const json_t *json);
bool json_is_true(const json_t *json);
bool json_is_number(const json_t *json);
bool json_is_string(const json_t *json);
bool json_is_array(const json_t *json);
bool json_is_object(const json_t *json);

double json_number_value(const json_t *json);
const char *json_string_value(const json_t *json);

size_t json_array_size(const json_t *array);
json_t *json_array_get(const json_t *array, size_t index);

json_t *json_object(void);
size_t json_object_size(const json_t *object);
json_t *json_object_get(const json_t *object, const char *key);
int json_object_set(json_t *object, const char *key, json_t *value);
int json_object_del(json_t *object, const char *key);
int json_object_clear(json_t *object);
int json_object_update(json_t *object, json_t *other);

void *json_object_iter(json_t *object);
void *json_object_iter_next(json_t *object, void *entry);
const char *json_object_iter_key(void *entry);
json_t *json_object_iter_value(void *entry);
