/* Running a tournament from its plan: new, or continued from its file. */
#pragma once

#include "arena/plan.h"

/* Only the plan's own commands are run, never those in the file. Notes about bots that fail their
 * handshake go to the plan's reporter. */
bool arena_run(Plan *plan, const char *path, Error *error);
