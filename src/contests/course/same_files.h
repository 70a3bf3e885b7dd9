/* Students who handed in the same files. This does not prove copying. Two versions are the same if
 * they are the same file under any name, or unpack to the same files. */
#pragma once

#include "course/course.h"
#include "course/moment.h"

/* A line for each set of students who share a version. */
void write_same_files(Course *course, Text *lines);

/* A sentence that names a few of the students who had handed in that version by then. Nothing if
 * none had, or if it is an unchanged starter. */
void write_sharers(Course *course, uint32_t version, Moment until, Text *text);
