#include "json/value.h"

#include <errno.h>
#include <jansson.h>
#include <stdio.h>

Json *value_parse(const char *text, size_t length, char *problem, size_t problem_size) {
    errno = 0;
    json_error_t error;
    Json *root = json_loadb(text, length, JSON_REJECT_DUPLICATES, &error);
    problem[0] = '\0';
    /* When memory runs out, jansson gives no line, or blames the token that it could not store. */
    if (!root && errno != ENOMEM && error.line >= 0) {
        /* For a NUL, jansson's own message names a flag of its API. */
        bool has_nul = json_error_code(&error) == json_error_null_character;
        snprintf(problem, problem_size, "line %d, column %d: not valid JSON: %s", error.line,
                 error.column, has_nul ? "text cannot hold \\u0000" : error.text);
    }
    return root;
}

void value_free(Json *root) {
    json_decref(root);
}

char *value_print(const Json *value) {
    return json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
}

ValueKind value_kind(const Json *value) {
    static const ValueKind kinds[] = {
        [JSON_OBJECT] = VALUE_OBJECT,  [JSON_ARRAY] = VALUE_ARRAY, [JSON_STRING] = VALUE_STRING,
        [JSON_INTEGER] = VALUE_NUMBER, [JSON_REAL] = VALUE_NUMBER, [JSON_TRUE] = VALUE_TRUE,
        [JSON_FALSE] = VALUE_FALSE,    [JSON_NULL] = VALUE_NULL};
    return value ? kinds[json_typeof(value)] : VALUE_ABSENT;
}

double value_number(const Json *number) {
    return json_number_value(number);
}

const char *value_string(const Json *string) {
    return json_string_value(string);
}

size_t value_length(const Json *array) {
    return json_array_size(array);
}

Json *value_item(const Json *array, size_t index) {
    return json_array_get(array, index);
}

size_t value_key_count(const Json *object) {
    return json_object_size(object);
}

Json *value_get(const Json *object, const char *key) {
    return json_object_get(object, key);
}

/* The cursor is one entry ahead, so that the present one can be removed. After the last entry it
 * is the object itself. */
const char *value_next_key(Json *object, void **cursor) {
    void *entry = *cursor ? *cursor : json_object_iter(object);
    if (!entry || entry == object) {
        return NULL;
    }
    void *next = json_object_iter_next(object, entry);
    *cursor = next ? next : object;
    return json_object_iter_key(entry);
}

bool value_rename(Json *object, const char *key, const char *new_key) {
    bool ok = !new_key || json_object_set(object, new_key, json_object_get(object, key)) == 0;
    json_object_del(object, key);
    return ok;
}
