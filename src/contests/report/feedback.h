/* A folder with a private page for each entrant. */
#pragma once

#include "report/results.h"
#include "support/tasks.h"

/* Creates the folder if need be, readable by its owner only. Pages from an earlier run are
 * replaced. */
bool feedback_write(const TournamentResults *results, const char *folder, Progress progress,
                    Error *error);
