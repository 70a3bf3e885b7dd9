#pragma once

#include "coach/review.h"

#include <jansson.h>

/* The review of game `game`, from 0. The caller owns the result; null if memory runs out. */
json_t *review_json(const Match *match, size_t game, const Review *review);
