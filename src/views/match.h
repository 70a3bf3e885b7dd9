/* Positions and matches as JSON. The caller owns each result, which is null if memory runs out. */
#pragma once

#include "match/match.h"

#include <jansson.h>

/* A mob's letter, or JSON's null for NOBODY. */
json_t *letter_json(int mob);

json_t *position_string_json(const Rules *rules, const Position *position);
json_t *legal_moves_json(const Rules *rules, const Position *position);

/* `position`, `legal` and `winner`. */
json_t *position_json(const Rules *rules, const Position *position);

/* A match without its games, as `match list` gives it. */
json_t *match_summary_json(const Match *match);
json_t *match_games_json(const Match *match);

/* As `match show` gives it. */
json_t *match_json(const Match *match);

/* What stands in a list for a match that cannot be read. */
json_t *damaged_match_json(uint32_t id, const Error *reason);
