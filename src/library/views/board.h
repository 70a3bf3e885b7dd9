/* All that a player must see, with every price, preview and reason, so that a page needs no rules.
 */
#pragma once

#include "match/record.h"
#include "json/writer.h"

/* Puts the board after `count` of the record's moves into an open object. */
void put_board(JsonWriter *json, const Record *record, unsigned count);

enum { WITH_OFFERS = 1, WITH_WHOLE_HISTORY = 2 };

/* The same with fewer parts: `moves` may be empty, and `history` may have only the last two. */
void put_board_parts(JsonWriter *json, const Record *record, unsigned count, unsigned parts);
