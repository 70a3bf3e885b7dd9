/* Deciding which submission belongs to which row of a roster. A wrong match would give a student
 * someone else's grade, so any doubt is an error. */
#pragma once

#include "game/position.h"
#include "roster/roster.h"
#include "submissions/listing.h"

/* Sets `found[i]` to the index of row i's submission, or to NOBODY if it has none. A submission
 * that the column `folder` names is added to `submissions` if it is not there yet. `notes` gets a
 * line for each match that the teacher should look at. An error gives the roster's line. */
bool match_submissions(const Roster *roster, Submissions *submissions, int *found, Text *notes,
                       Error *error);
