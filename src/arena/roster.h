/* A roster: a spreadsheet's CSV with a name and a command for each bot. */
#pragma once

#include "store/tournament.h"
#include "support/span.h"

enum { MAX_ROSTER_BYTES = 1 << 20 };

/* Adds its bots to the tournament. An error gives the line. */
bool roster_read(Span text, Tournament *tournament, Error *error);
