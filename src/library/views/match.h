/* A match, in the parts that commands and routes put together. Each goes into an open object. */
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

/* `takeback_moves`: for each seat, how many moves its takeback would undo. */
void put_takeback_moves(JsonWriter *json, const Match *match);

/* `running_time`, if the mover has spent so many milliseconds; and `board`, with those parts. */
void put_match_now(JsonWriter *json, const Match *match, uint32_t spent, unsigned parts);

/* What stands in a list for a match that cannot be read. */
void put_damaged_match(JsonWriter *json, uint32_t id, const Error *reason);

/* The whole of a match's file, which match/import.h reads. */
void put_export(JsonWriter *json, const Match *match);
