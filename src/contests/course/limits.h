/* The limits of a course. docs/course-hosting.md has the same table for people. */
#pragma once

enum {
    MAX_STUDENTS = 1000,      /* At one time. */
    MAX_STUDENTS_EVER = 2000, /* With those who were dropped. */
    MAX_COURSE_LEVELS = 8,
    ENTRANT_IDS = 1 + MAX_COURSE_LEVELS + MAX_STUDENTS_EVER, /* Every id is below this. */
    MAX_LEVEL_GAMES = 1000, /* For one version against one level. */
    MAX_DEADLINES = 50,
    MAX_MARKS = 1000, /* For one level. */

    /* These are for each student. */
    MAX_UPLOAD_MEBIBYTES = 10,
    MAX_STORED_MEBIBYTES = 200,
    MAX_STUDENT_VERSIONS = 500,
    CHOICES_PER_HOUR = 60, /* Uploads, and changes of the active version. */
    MAX_FILE_NAME_CHARACTERS = 60,
};
