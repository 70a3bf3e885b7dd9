/* Finding which of the entries that are given now is which entrant in a tournament's file. */
#pragma once

#include "arena/plan.h"

/* Puts the entries in the file's order and under its names, with any new ones last. Fails if one of
 * the file's entrants is not given, or if it is in doubt which entry is theirs. */
bool align_entries(Plan *plan, const Tournament *stored, Error *error);
