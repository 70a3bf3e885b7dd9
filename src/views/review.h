/* The review of a game. */
#pragma once

#include "coach/review.h"
#include "json/writer.h"

/* Puts its keys into an open object. The record is of game `game`, from 0, of match `id`. */
void put_review(JsonWriter *json, uint32_t id, size_t game, const Record *record,
                const Review *review);
