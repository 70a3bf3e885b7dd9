/* Getting the entries ready to run. */
#pragma once

#include "arena/plan.h"

/* Fills in each entry's `build`. The builds are kept in `folder`, or with null only until the plan
 * is freed. `stored` is the tournament so far, which may be empty. Unless the plan is an update,
 * only its active versions are built. */
bool prepare_entries(Plan *plan, const char *folder, const Tournament *stored, Error *error);
