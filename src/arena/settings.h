/* All that decides a tournament's games, as the JSON that its file keeps. */
#pragma once

#include "arena/plan.h"

/* Fills in the `settings` of the plan's tournament. */
bool settings_describe(Plan *plan, Error *error);

/* The error names the first that differs. A setting or scenario key that one of the two lacks, as
 * it is from an earlier release, counts as its default. */
bool settings_check_same(const Tournament *stored, const Tournament *other, Error *error);
