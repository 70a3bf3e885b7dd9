/* The gradebook, as CSV. It has every deadline that has passed. */
#pragma once

#include "course/course.h"
#include "submissions/label.h"

/* With NO_PLATFORM it is the teacher's own, with every detail. Otherwise it has only the marks, in
 * the form that the platform's gradebook imports. `notes` gets a line for each reason to look again
 * before giving the marks out. */
bool write_gradebook(Course *course, Platform platform, Text *csv, Text *notes, Error *error);
