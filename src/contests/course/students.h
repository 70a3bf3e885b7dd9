/* A course's students. */
#pragma once

#include "course/course.h"
#include "roster/roster.h"

typedef struct {
    uint32_t id;
    Name nickname;
    bool is_dropped;
    uint32_t link; /* How often their link has been replaced. */
} CourseStudent;

/* Every student, dropped ones too, in the order in which they were enrolled. `roster.rows[i]` has
 * the name and the details of `items[i]`. Zero-initialise it. */
typedef struct {
    Roster roster;
    CourseStudent *items;
    size_t capacity;
} Students;

/* Free them even after a failure. */
bool students_load(Course *course, Students *students, Error *error);
void students_free(Students *students);

/* Their link stops working, and they leave the ladder and the gradebook. Nothing is deleted. */
bool student_drop(Course *course, uint32_t student, Error *error);
