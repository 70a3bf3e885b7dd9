/* What the teacher is shown: every student's state, the queue and the deadlines. */
#pragma once

#include "course/course.h"
#include "json/writer.h"

/* docs/course-api.md lists the keys. */
bool put_overview(JsonWriter *json, Course *course, Error *error);
