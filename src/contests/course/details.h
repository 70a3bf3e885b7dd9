/* The cells that a roster gave for a student, such as their ids and email address. */
#pragma once

#include "course/course.h"
#include "roster/roster.h"

/* Replaces the student's details with the row's. */
void details_save(Course *course, uint32_t student, const RosterRow *row);

/* The same, but keeps each of the `known` columns that the row does not have. So a roster of only
 * names does not wipe out the ids that an earlier one gave. */
bool details_merge(Course *course, uint32_t student, const RosterRow *known, const RosterRow *row,
                   Error *error);

/* Whether two titles stand for the same column. All titles for an email address do. */
bool is_same_column(const char *left, const char *right);
