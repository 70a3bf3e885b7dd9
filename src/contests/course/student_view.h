/* What a student is shown, as JSON. docs/course-api.md lists the keys. */
#pragma once

#include "course/course.h"
#include "json/writer.h"

/* Their versions, ratings and deadlines. Only they and the teacher may see it. Fails with
 * ERROR_MISSING if there is no such student. */
bool put_student(JsonWriter *json, Course *course, uint32_t student, Error *error);

/* The standings. `viewer` is a student, or TEACHER, who always sees real names. */
bool put_ladder(JsonWriter *json, Course *course, uint32_t viewer, Error *error);
