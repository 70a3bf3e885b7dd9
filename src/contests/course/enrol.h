/* Taking students into a course from a roster. */
#pragma once

#include "course/course.h"
#include "roster/roster.h"

/* Adds the roster's new students, and updates the details of the rest. Nobody is dropped or brought
 * back. `notes` gets a line for each change that the teacher should know of. */
bool students_enrol(Course *course, const Roster *roster, Text *notes, Error *error);

/* Brings back the student who was typed, if they were dropped. With a roster, which must have one
 * row, it also replaces their name and details. */
bool student_enrol(Course *course, const char *typed, const Roster *roster, Text *notes,
                   Error *error);
