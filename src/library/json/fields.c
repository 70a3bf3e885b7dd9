#include "json/fields.h"

#include "support/spelling.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static size_t count_of(Span text, char mark) {
    return span_split(text, mark, NULL, 0) - 1;
}

/* Limits the number of values. A parsed value takes far more memory than its text, so a limit on
 * the text's size is not enough. */
static bool check_value_count(Span text, Error *error) {
    return (count_of(text, ',') <= MAX_JSON_COMMAS &&
            count_of(text, '[') + count_of(text, '{') <= MAX_JSON_BRACKETS) ||
           fail(error, ERROR_MALFORMED,
                "it has too many values: the limits are %d commas and %d opening brackets",
                MAX_JSON_COMMAS, MAX_JSON_BRACKETS);
}

bool document_parse(Span text, Json **root, Error *error) {
    if (span_trim(text).length == 0) {
        return fail(error, ERROR_MALFORMED, "it is empty, where JSON was expected");
    }
    if (!check_value_count(text, error)) {
        return false;
    }
    char problem[256];
    *root = value_parse(text.start, text.length, problem, sizeof problem);
    return *root ||
           (problem[0] ? fail(error, ERROR_MALFORMED, "%s", problem) : fail_no_memory(error));
}

Field field_key(const Field *object, const char *key) {
    Field field = {.json = value_get(object->json, key)};
    snprintf(field.path, sizeof field.path, "%.50s%s%.40s", object->path,
             object->path[0] ? "." : "", key);
    return field;
}

Field field_item(const Field *array, size_t index) {
    Field field = {.json = value_item(array->json, index)};
    snprintf(field.path, sizeof field.path, "%.70s[%zu]", array->path, index);
    return field;
}

static void describe(const Json *json, Text *text) {
    if (!json) {
        text_add(text, "nothing");
    } else if (value_is(json, VALUE_ARRAY)) {
        text_addf(text, "a list of %zu", value_length(json));
    } else if (value_is(json, VALUE_OBJECT)) {
        text_add(text, "an object");
    } else {
        char *value = value_print(json);
        text_addf(text, "%.60s", value ? value : "another value");
        free(value);
    }
}

void field_expected(const Field *field, Error *error, const char *format, ...) {
    char expected[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(expected, sizeof expected, format, arguments);
    va_end(arguments);
    Text found = {0};
    describe(field->json, &found);
    error_set(error, ERROR_MALFORMED, "%s%sexpected %s, found %s", field->path,
              field->path[0] ? ": " : "", expected, text_string(&found));
    text_free(&found);
}

void field_unknown_key(const Field *object, const char *key, const char *const *keys,
                       Error *error) {
    Spelling spelling = {.typed = span_of(key)};
    Text allowed = {0};
    for (const char *const *known = keys; *known; known++) {
        spelling_offer(&spelling, *known);
        text_addf(&allowed, "%s%s", known == keys ? "" : ", ", *known);
    }
    Field field = field_key(object, key);
    if (spelling_is_near(&spelling)) {
        error_set(error, ERROR_MALFORMED, "%s: unknown key; did you mean '%s'?", field.path,
                  spelling.nearest);
    } else {
        error_set(error, ERROR_MALFORMED, "%s: unknown key; the keys here are: %s", field.path,
                  keys[0] ? text_string(&allowed) : "none");
    }
    text_free(&allowed);
}

static bool check_key(const Field *object, const char *key, const char *const *keys, Error *error) {
    for (const char *const *known = keys; *known; known++) {
        if (strcmp(key, *known) == 0) {
            return true;
        }
    }
    field_unknown_key(object, key, keys, error);
    return false;
}

bool field_object(const Field *field, const char *const *keys, Error *error) {
    if (!value_is(field->json, VALUE_OBJECT)) {
        return refuse_field(field, error, "an object");
    }
    const char *key = NULL;
    for (void *cursor = NULL; (key = value_next_key(field->json, &cursor));) {
        if (!check_key(field, key, keys, error)) {
            return false;
        }
    }
    return true;
}

bool field_array(const Field *field, size_t fewest, size_t most, Error *error) {
    size_t size = value_length(field->json);
    if (value_is(field->json, VALUE_ARRAY) && size >= fewest && size <= most) {
        return true;
    }
    return fewest == most ? refuse_field(field, error, "a list of %zu", most)
                          : refuse_field(field, error, "a list of %zu to %zu", fewest, most);
}

bool field_number(const Field *field, uint32_t low, uint32_t high, uint32_t *number, Error *error) {
    /* Some tools write every number with a decimal point, so 3.0 is accepted as 3. */
    double value = value_number(field->json);
    if (!value_is(field->json, VALUE_NUMBER) || value < low || value > high ||
        value != (uint32_t)value) {
        return refuse_field(field, error, "a whole number from %u to %u", low, high);
    }
    *number = (uint32_t)value;
    return true;
}

bool optional_number(const Field *object, const char *key, uint32_t low, uint32_t high,
                     uint32_t *number, Error *error) {
    Field field = field_key(object, key);
    return !field.json || field_number(&field, low, high, number, error);
}

bool field_string(const Field *field, const char **string, Error *error) {
    *string = value_string(field->json);
    return *string || refuse_field(field, error, "text in quotes");
}

bool field_format(const Field *root, const char *what, uint32_t newest, Error *error) {
    Field field = field_key(root, "format");
    uint32_t format = 0;
    if (!field.json) {
        return refuse(error, "this is not an Underboss %s: it has no \"format\" number, such as 1",
                      what);
    }
    return field_number(&field, 1, UINT32_MAX, &format, error) &&
           (format <= newest ||
            refuse(error,
                   "this %s has format %u, and this program reads up to %u: upgrade Underboss",
                   what, format, newest));
}
