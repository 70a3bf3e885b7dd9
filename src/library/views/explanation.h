/* A headline and its "Show me" scenes, as JSON. */
#pragma once

#include "coach/explanation.h"
#include "match/record.h"
#include "json/writer.h"

/* Puts `headline`, `stake` and `show` into an open object. The explanation is of the position after
 * `count` of the record's moves. */
void put_explanation(JsonWriter *json, const Record *record, unsigned count,
                     const Explanation *explanation);
