/* A match as the API gives it. The caller owns each result, which is null if memory runs out. */
#pragma once

#include "referee/web.h"

#include <jansson.h>

/* Without its games, position and legal moves. */
json_t *web_summary_json(const WebMatch *web);
json_t *web_match_json(const WebMatch *web);
