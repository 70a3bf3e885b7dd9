/* The versions of a student's bot. A version is one file, which never changes and is never deleted.
 * It waits for its check, and is then working or broken.
 *
 * Uploading a version chooses it, and a student can also choose an older one. The active version is
 * the last one chosen that works. */
#pragma once

#include "course/course.h"
#include "course/moment.h"

typedef struct {
    const char *file_name;
    Span bytes;
    bool is_late;         /* Canvas said so. */
    const char *warnings; /* About whose it is or how it was put together; or null. */
} Upload;

/* Refuses what exceeds a student's limits. `number` counts from 1 for each student. */
bool version_add(Course *course, uint32_t student, const Upload *upload, uint32_t *number,
                 Error *error);

/* Whether the student's last upload had the same name, bytes and late flag. */
bool is_same_as_latest(Course *course, uint32_t student, const Upload *upload);

/* These two fail with ERROR_MISSING if the student has no version of that number. */
bool version_find(Course *course, uint32_t student, uint32_t number, uint32_t *version,
                  Error *error);
bool version_choose(Course *course, uint32_t student, uint32_t number, Error *error);

/* The version that was active at that moment, as far as the checks so far show; or NOBODY. */
int64_t version_active_at(Course *course, uint32_t student, Moment moment);

/* Zero-initialise it. */
typedef struct {
    Name name;
    Text bytes;
} VersionFile;

/* Free the bytes even after a failure. */
bool version_read_file(Course *course, uint32_t version, VersionFile *file, Error *error);

/* What its check found. Any string may be empty. */
typedef struct {
    const char *fault;
    const char *entry;
    const char *fingerprint;
    const char *warnings;
    const char *log;
} Verdict;

/* Stores the verdict on a waiting version. One that works is owed its games against the levels. */
bool version_judge(Course *course, uint32_t version, const Verdict *verdict, Error *error);
