/* Reading an exported match. */
#pragma once

#include "match/match.h"
#include "json/fields.h"

enum { MAX_EXPORT_BYTES = 512 << 20 };

/* Rebuilds a match, checking every move and result. Call match_free even after a failure. */
bool match_import(Span text, Match *match, Error *error);

/* The same from parsed JSON. It may rename the keys of the document's scenario. */
bool match_read(Json *document, Match *match, Error *error);

/* These read values that both an export and a request for a new match can have: a level, and an
 * object's optional `from` and `clock`. */
bool field_level(const Field *field, Level *level, Error *error);
bool field_from(const Field *object, MatchSetup *setup, Error *error);
bool field_clock(const Field *object, Clock *clock, Error *error);
