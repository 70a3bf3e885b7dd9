#pragma once

#include "game/rules.h"

#include <jansson.h>

/* How to play under these rules. The caller owns the result; null if memory runs out. */
json_t *guide_json(const Rules *rules);
