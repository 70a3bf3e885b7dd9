/* A match as one JSON file. */
#pragma once

#include "match/match.h"

#include <jansson.h>

enum { EXPORT_FORMAT = 1, MAX_EXPORT_BYTES = 512 << 20 };

/* The caller owns the result; null if memory runs out. */
json_t *export_json(const Match *match);

/* Rebuilds a match, checking every move and result. Release the match even after a failure. */
bool export_read(json_t *document, Match *match, Error *error);
