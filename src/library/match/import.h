/* Reading an exported match. */
#pragma once

#include "match/match.h"
#include "json/fields.h"

enum { MAX_EXPORT_BYTES = 512 << 20 };

/* Rebuilds a match, checking every move and result. Release the match even after a failure. */
bool match_import(Span text, Match *match, Error *error);

/* The same from JSON that has been parsed, whose keys it may respell. */
bool match_read(Json *document, Match *match, Error *error);

/* Parts of a match that requests have too: a level, and an object's optional `from` and `clock`. */
bool field_level(const Field *field, Level *level, Error *error);
bool field_from(const Field *object, MatchSetup *setup, Error *error);
bool field_clock(const Field *object, Clock *clock, Error *error);
