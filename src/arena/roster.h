/* A roster: a spreadsheet's CSV with a row for each entrant. */
#pragma once

#include "arena/plan.h"

enum { MAX_ROSTER_BYTES = 1 << 20 };

/* Adds its entrants to the plan, whose folder of submissions has been listed. An error gives the
 * line. */
bool roster_read(Span text, Plan *plan, Error *error);
