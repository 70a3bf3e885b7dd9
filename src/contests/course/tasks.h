/* The worker's jobs other than games: building and checking a version, and making the ratings. */
#pragma once

#include "runner/schedule.h"

/* Any other task is the id of a version to build. */
enum { RANKING_TASK = 0 };

/* The do_task of a Worker's schedule. */
bool do_course_task(Schedule *schedule, uint32_t task, Error *error);
