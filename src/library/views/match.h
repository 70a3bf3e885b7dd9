/* A match as JSON, in parts that commands and routes combine. Each function adds the keys that its
 * comment names to an object that the caller has opened. */
#pragma once

#include "match/match.h"
#include "json/writer.h"

/* `id`, `best_of`, `deal`, `players`, `finished` and `leader`. */
void put_match_summary(JsonWriter *json, uint32_t id, const Match *match);

/* `games` */
void put_match_games(JsonWriter *json, const Match *match);

/* For a match on the board: `game`, `ply` and `to_move`; and `position` and `legal`. */
void put_match_turn(JsonWriter *json, const Match *match);
void put_match_position(JsonWriter *json, const Match *match);

/* What stands in a list for a match that cannot be read. */
void put_damaged_match(JsonWriter *json, uint32_t id, const Error *reason);

/* The whole of a match's file, which match/import.h reads. */
void put_export(JsonWriter *json, const Match *match);
