/* Reading what a page asks of a new match. */
#pragma once

#include "match/match.h"
#include "json/fields.h"

enum { MAX_WEB_BEST_OF = 99 };

/* Reads `players`, `best_of`, `deal`, `from` and `clock` into a setup that has its rules, and the
 * deal to use if none is given. `invited` is a seat that is kept for a friend, or NO_SEAT. */
bool terms_read(const Field *terms, MatchSetup *setup, SeatId *invited, Error *error);
