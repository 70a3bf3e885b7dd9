/* Taking students into a course from a roster. */
#pragma once

#include "course/course.h"
#include "roster/roster.h"

/* Adds the roster's new students, brings back dropped ones, and updates the details of the rest.
 * Nobody is dropped. `notes` gets a line for each change that the teacher should know of. */
bool students_enrol(Course *course, const Roster *roster, Text *notes, Error *error);
