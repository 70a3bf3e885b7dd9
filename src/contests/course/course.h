/* A course is a contest that lasts for weeks, in one file. Students hand in versions of a bot. Each
 * version plays the course's levels, the active ones play each other on a ladder, and those that
 * were active at a deadline are graded.
 *
 * The file is the only link between the site, which takes uploads, and the worker, which builds and
 * plays. All that is still to be done is written in it, so either can be killed at any time.
 *
 * A call that takes an Error is a transaction of its own, or joins its caller's. A call without one
 * belongs inside a transaction, which reports any failure when it ends. */
#pragma once

#include "bots/bot.h"
#include "course/limits.h"
#include "store/database.h"
#include "system/token.h"

/* A level is an entrant with one version. Both have the level's index in the course, plus 1, as
 * their id. */
typedef struct {
    Level level;
    uint32_t marks; /* For beating it in most games. */
} CourseLevel;

typedef struct {
    Rules rules;
    BotLimits limits;
    uint32_t games;                        /* For each version against each level; even. */
    CourseLevel levels[MAX_COURSE_LEVELS]; /* The weakest first. */
    unsigned level_count;
    bool shows_names; /* Otherwise classmates see nicknames. */
} CourseSettings;

/* It is safe to close a zero-initialised one. */
typedef struct {
    const char *path; /* Borrowed. */
    Database *file;
    CourseSettings settings;
    Token secret;
} Course;

/* Fails if there is no such course. */
bool course_open(Course *course, const char *path, Access access, Error *error);
void course_close(Course *course);

/* Reads the settings again, since the teacher may change some while the site runs. */
bool course_reload(Course *course, Error *error);

/* Writes the settings and the levels into a file that is still empty. */
void course_begin(Course *course);

/* Stores the settings that may change: the marks, and whether names are shown. */
bool course_save_changes(Course *course, Error *error);

/* A secret that follows from the course's own, a purpose and two numbers. */
Token course_token(const Course *course, const char *purpose, int64_t first, int64_t second);

/* The same as a seed for deals. */
uint32_t course_seed(const Course *course, const char *purpose, int64_t first, int64_t second);

static inline bool is_level_version(const Course *course, uint32_t version) {
    return version <= course->settings.level_count;
}
