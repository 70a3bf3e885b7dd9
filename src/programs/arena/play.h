/* Playing the games that a saved tournament still lacks. */
#pragma once

#include "arena/plan.h"

/* `runs_entry` is as in Changes. */
bool play_missing_games(const Plan *plan, Database *file, const Tournament *tournament,
                        const bool *runs_entry, Error *error);
