/* A folder with a private page for each entrant. */
#pragma once

#include "report/results.h"
#include "support/tasks.h"

/* Creates the folder if need be, readable by its owner only. Pages from an earlier run are
 * replaced. If entrants share a name, `namesakes` gets a line for each that says whose page is
 * whose. */
bool feedback_write(const TournamentResults *results, const char *folder, Progress progress,
                    Text *namesakes, Error *error);
