/* A folder with a private page for each entrant. */
#pragma once

#include "report/results.h"
#include "support/tasks.h"

/* The folder is made if need be, for its owner only. A page of an earlier run is replaced. */
bool feedback_write(const Results *results, const char *folder, Progress progress, Error *error);
