/* Deadlines. Once a student's deadline has passed, the version that was active then is recorded
 * as the one to grade, and it plays the levels on fresh deals. */
#pragma once

#include "course/course.h"
#include "course/moment.h"
#include "course/pairs.h"

typedef struct {
    uint32_t id;
    Name name;
    Moment moment;
} Deadline;

typedef struct {
    Deadline items[MAX_DEADLINES]; /* The earliest first. */
    unsigned count;
} Deadlines;

void deadlines_load(Course *course, Deadlines *deadlines);

bool deadline_find(Course *course, const char *typed, Deadline *deadline, Error *error);

/* Adds a deadline, or moves one that has not passed. */
bool deadline_set(Course *course, const char *typed, Moment moment, Deadline *deadline,
                  bool *is_new, Error *error);

bool deadline_remove(Course *course, const Deadline *deadline, Error *error);

/* Gives one student a later moment. If another version is active then, that one is graded. */
bool deadline_extend(Course *course, const Deadline *deadline, uint32_t student, Moment moment,
                     Error *error);

/* The student's deadline, and any grade that they had for it, are as they were before. */
bool deadline_end_extension(Course *course, const Deadline *deadline, uint32_t student,
                            Error *error);

/* Puts every broken version back in the queue, and reopens its student's grades. A grade changes
 * only if another version turns out to have been the active one. */
bool recheck_broken_versions(Course *course, unsigned *count, Error *error);

/* Records the versions to grade for every deadline that has passed, and adds their games. A student
 * who handed in a version in time is left until it has been checked. `next` is when a deadline next
 * passes, or INT64_MAX. */
bool deadlines_close(Course *course, Moment *next, Error *error);

typedef enum { NOT_DUE, BEING_GRADED, GRADED } GradeStage;

/* Where one student stands with one deadline. */
typedef struct {
    Moment moment;
    GradeStage stage;
    bool is_frozen;   /* Whether `version` is known yet. */
    uint32_t version; /* 0 if no version of theirs worked. */
    int64_t id;       /* Known if `version` is. */
    LevelScores scores;
    uint32_t marks;
} Grade;

Grade grade_of(Course *course, uint32_t deadline, uint32_t student, Moment now);

uint32_t most_marks(const CourseSettings *settings);
