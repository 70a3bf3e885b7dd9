/* Getting the entrants ready to run. */
#pragma once

#include "arena/plan.h"

/* Finds each entrant's fingerprint, and builds the submissions but for those marked in `idle`,
 * which may be null. The build of one that cannot run has a fault. The builds are kept in
 * `folder`, or with null only until the plan is released. */
bool prepare_entrants(Plan *plan, const char *folder, const bool *idle, Error *error);
