/* Mobs, positions and moves in notation, as values in JSON. */
#pragma once

#include "game/outcome.h"
#include "match/seat.h"
#include "json/writer.h"

/* A mob's letter, or null for NOBODY. */
void put_letter(JsonWriter *json, const char *key, int mob);
void put_position(JsonWriter *json, const char *key, const Rules *rules, const Position *position);

/* Arrays of moves. */
void put_move_set(JsonWriter *json, const char *key, const Rules *rules, MoveSet moves);
void put_moves(JsonWriter *json, const char *key, const Rules *rules, const uint8_t *moves,
               unsigned count);

void put_cost(JsonWriter *json, const char *key, Cost cost);

/* Puts `level`, which is a whole number, and also `exact_level` for a level such as 2.5. */
void put_level(JsonWriter *json, const Seat *seat);
