/* The coach's advice as JSON. */
#pragma once

#include "coach/chance.h"
#include "coach/review.h"
#include "json/writer.h"

/* The review of game `game`, from 0, of match `id`. */
void put_review(JsonWriter *json, uint32_t id, size_t game, const Record *record,
                const Review *review, const Level even_levels[PLAYERS]);

/* Finds a hint after the moves of a game that is not over. */
void put_hint(JsonWriter *json, const Coach *coach, const Record *record);

/* Evaluates a legal move that is tried in place of the record's move `index`. */
void put_trial(JsonWriter *json, const Coach *coach, const Record *record,
               const Evaluation *evaluation, unsigned index, Move move);
