/* Playing the games that a tournament's file still lacks. */
#pragma once

#include "arena/plan.h"

/* `plan` has the file's own tournament. Each game is stored as it ends. Fails if interrupted. */
bool play_rounds(const Plan *plan, Database *file, Error *error);
