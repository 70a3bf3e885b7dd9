/* Writes JSON straight into a Text, without building a tree. Like a Text, a writer keeps its first
 * failure. Each put_ call takes the value's key, which is null inside an array. */
#pragma once

#include "support/text.h"

#include <stdbool.h>

typedef enum { COMPACT, INDENTED } Spacing;

typedef struct {
    Text text;
    Spacing spacing;
    unsigned depth;  /* At most 64. */
    uint64_t arrays; /* A bit for each depth, set if an array is open there. */
    bool has_items;
} JsonWriter;

/* These return a writer with its outermost object or array already open. */
JsonWriter object_writer(Spacing spacing);
JsonWriter array_writer(Spacing spacing);

/* Closes every open object and array, and returns the text, which the caller then owns. */
Text writer_finish(JsonWriter *json);

/* Like writer_finish, but appends the JSON to `text`. */
void writer_finish_into(JsonWriter *json, Text *text);

void put_object(JsonWriter *json, const char *key);
void put_array(JsonWriter *json, const char *key);
void put_end(JsonWriter *json);

void put_null(JsonWriter *json, const char *key);
void put_bool(JsonWriter *json, const char *key, bool value);
void put_number(JsonWriter *json, const char *key, int64_t value);

/* Writes the number, or null if it is negative. */
void put_index(JsonWriter *json, const char *key, int64_t value);

/* Writes the number with a decimal point or an exponent, or null if it is not finite. */
void put_real(JsonWriter *json, const char *key, double value);

/* Writes the string, or null for a null pointer. */
void put_string(JsonWriter *json, const char *key, const char *string);

/* Writes the text as a string, and clears it for reuse. If the text has failed, the writer
 * fails. */
void put_text(JsonWriter *json, const char *key, Text *text);

/* Like put_text, but writes null for an empty text. */
void put_text_or_null(JsonWriter *json, const char *key, Text *text);
