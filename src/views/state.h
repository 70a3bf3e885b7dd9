/* The `state` that a bot gets if it declares SendState: enough to play with no rules code. */
#pragma once

#include "game/position.h"

#include <jansson.h>

/* The caller owns the result; null if memory runs out. */
json_t *state_json(const Rules *rules, const Position *position);
