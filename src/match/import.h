/* Reading an exported match. */
#pragma once

#include "match/match.h"

enum { MAX_EXPORT_BYTES = 512 << 20 };

/* Rebuilds a match, checking every move and result. Release the match even after a failure. */
bool match_import(Span text, Match *match, Error *error);
