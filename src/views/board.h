/* All that a player must see, with every price, preview and reason, so that a page needs no rules.
 */
#pragma once

#include "match/record.h"
#include "json/writer.h"

/* Puts the board after `count` of the record's moves into an open object. */
void put_board(JsonWriter *json, const Record *record, unsigned count);
