/* Which submission is that of a roster's row. */
#pragma once

#include "arena/csv.h"
#include "arena/plan.h"

/* By the student's name, or by a cell such as a login. `source` is NOBODY if there is none. It
 * fails rather than guess, since a wrong one would give a student another's grade. */
bool find_claimed(const Plan *plan, const char *name, const CsvReader *row, int *source,
                  Error *error);

/* The one at that path, or NOBODY. */
int submission_at(const Submissions *submissions, const char *path);
