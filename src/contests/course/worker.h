/* The worker does all that a course owes: it checks uploads, plays games, grades deadlines and
 * keeps the ratings up to date. It is a schedule for the arena's runner. */
#pragma once

#include "course/course.h"
#include "support/tasks.h"

typedef struct {
    unsigned jobs;
    bool waits_for_work; /* Otherwise it returns once nothing is owed. */
    Reporter reporter;   /* It is told the verdict on each upload. */
} WorkerOptions;

/* Call interrupt_catch first. After a failure or a kill, the next call goes on where this stopped.
 */
bool course_work(Course *course, const WorkerOptions *options, Error *error);
