/* Adding a folder of submissions, such as an export from Moodle or Canvas, as new versions. */
#pragma once

#include "course/course.h"
#include "roster/roster.h"

/* `roster` is null, or one that says whose file is whose in this folder alone. Nothing is added if
 * that is in doubt. Files that equal a student's last upload are skipped, so it is safe to repeat.
 * `notes` gets a line for each submission. It fails if any could not be added, after adding the
 * rest. */
bool course_import(Course *course, const char *folder, const Roster *roster, Text *notes,
                   Error *error);
