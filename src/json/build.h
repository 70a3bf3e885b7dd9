/* Building JSON without a check at each step. Like json_pack with "o", these take over their
 * arguments and give null if any is null, so one check of the finished value covers all. */
#pragma once

#include "support/text.h"

#include <jansson.h>
#include <stdbool.h>

json_t *with_item(json_t *array, json_t *item);
json_t *with_key(json_t *object, const char *key, json_t *value);

/* A string of the text, which is released. */
json_t *string_from(Text *text);

/* A seat or other index, or null for NOBODY. */
json_t *index_or_null(int index);

/* Adds the JSON to `text`, on one line unless `indented`, and releases it. */
void write_json(json_t *json, bool indented, Text *text);
