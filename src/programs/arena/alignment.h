/* Finding which of the entries that are given now is which entrant in a tournament's file. */
#pragma once

#include "arena/plan.h"

/* Puts the entries in the file's order and under its names, with any new ones last. An entrant who
 * was not given gets an entry that `is_absent`. Fails if it is in doubt which entry is whose. */
bool align_entries(Plan *plan, const Tournament *stored, Error *error);
