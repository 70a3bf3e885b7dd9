/* The board as JSON. It has every price, preview and reason, so that the page needs no rules
 * code. */
#pragma once

#include "match/record.h"
#include "json/writer.h"

/* Puts the board after `count` of the record's moves into an open object. */
void put_board(JsonWriter *json, const Record *record, unsigned count);

enum { WITH_OFFERS = 1, WITH_WHOLE_HISTORY = 2 };

/* The same with only the chosen `parts`. Without them, `moves` is empty and `history` has only the
 * last two moves. */
void put_board_parts(JsonWriter *json, const Record *record, unsigned count, unsigned parts);
