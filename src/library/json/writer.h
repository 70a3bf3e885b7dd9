/* Writing JSON as it goes, with no tree. Like a Text, a writer keeps its first failure.
 * Each call takes the value's key, which is null inside an array. */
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

/* A writer with its outermost object or array open. */
JsonWriter object_writer(Spacing spacing);
JsonWriter array_writer(Spacing spacing);

/* Ends all that is open, and hands over the text. */
Text writer_finish(JsonWriter *json);

/* The same, adding it to another text. */
void writer_finish_into(JsonWriter *json, Text *text);

void put_object(JsonWriter *json, const char *key);
void put_array(JsonWriter *json, const char *key);
void put_end(JsonWriter *json);

void put_null(JsonWriter *json, const char *key);
void put_bool(JsonWriter *json, const char *key, bool value);
void put_number(JsonWriter *json, const char *key, int64_t value);

/* Null if it is negative. */
void put_index(JsonWriter *json, const char *key, int64_t value);

/* With a point or an exponent; null if it is not finite. */
void put_real(JsonWriter *json, const char *key, double value);

/* Null for a null pointer. */
void put_string(JsonWriter *json, const char *key, const char *string);

/* Puts the text as a string, or its failure, and clears it. */
void put_text(JsonWriter *json, const char *key, Text *text);

/* The same, but null for an empty text. */
void put_text_or_null(JsonWriter *json, const char *key, Text *text);
