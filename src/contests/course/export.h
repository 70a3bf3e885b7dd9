/* Writing a deadline's versions out, as a folder for `arena run --submissions`. */
#pragma once

#include "course/course.h"

/* `typed` names the deadline. The folder must be new or empty. `notes` gets a line for each student
 * who has no version in it. */
bool course_export(Course *course, const char *typed, const char *folder, Text *notes,
                   Error *error);
