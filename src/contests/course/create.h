/* Starting a course, and reading its settings as the teacher types them. */
#pragma once

#include "course/course.h"
#include "roster/roster.h"

/* Levels 2, 3 and 4, with 20 games against each and one mark for each. */
CourseSettings course_defaults(void);

/* Reads "2,3,4". Each level gets one mark. */
bool levels_read(const char *typed, CourseSettings *settings, Error *error);

/* Reads "2=40,3=30": the marks for beating those levels. Any other level gets none. */
bool marks_read(const char *typed, CourseSettings *settings, Error *error);

/* "40 for level 2, and 30 for level 3" */
void write_marks(const CourseSettings *settings, Text *text);

/* Refuses a path that is taken. The file appears whole or not at all. `notes` is as for
 * students_enrol. */
bool course_create(const char *path, const CourseSettings *settings, const Roster *roster,
                   Text *notes, Error *error);
