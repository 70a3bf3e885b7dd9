/* All that a player must see, with every price, preview and reason, so that a page needs no rules.
 */
#pragma once

#include "match/match.h"

#include <jansson.h>

/* The board of game `game`, from 0, after `ply` of its moves. The caller owns the result; null if
 * memory runs out. */
json_t *board_json(const Match *match, size_t game, unsigned ply);
