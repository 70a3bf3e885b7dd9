/* Moves with their costs and effects, as data and in words. */
#pragma once

#include "words/offer.h"
#include "json/writer.h"

/* An array of every move of the rules, legal or not. */
void put_offers(JsonWriter *json, const char *key, const Table *table, MoveSet moves);

/* Puts `move`, `kind`, `target` and `label` into an open object. */
void put_move_parts(JsonWriter *json, const Table *table, Move move);

/* Puts the clauses as one string, and again as an array of `topic` and `text`. */
void put_clauses(JsonWriter *json, const char *text_key, const char *list_key,
                 const Clauses *clauses);
