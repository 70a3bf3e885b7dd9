#include "course/create.h"

#include "course/enrol.h"
#include "course/pairs.h"
#include "course/schema.h"
#include "system/file.h"
#include "system/stamp.h"

#include <stdlib.h>

CourseSettings course_defaults(void) {
    CourseSettings settings = {
        .limits = bot_limits_default(),
        .games = 20,
        .levels = {{whole_level(2), 1}, {whole_level(3), 1}, {whole_level(4), 1}},
        .level_count = 3};
    rules_standard(&settings.rules);
    return settings;
}

static int by_level(const void *left, const void *right) {
    return (int)((const CourseLevel *)left)->level.tenths -
           (int)((const CourseLevel *)right)->level.tenths;
}

static CourseLevel *find_level(CourseSettings *settings, Level level) {
    for (unsigned i = 0; i < settings->level_count; i++) {
        if (settings->levels[i].level.tenths == level.tenths) {
            return &settings->levels[i];
        }
    }
    return NULL;
}

bool levels_read(const char *typed, CourseSettings *settings, Error *error) {
    Span parts[MAX_COURSE_LEVELS];
    size_t count = span_split(span_of(typed), ',', parts, MAX_COURSE_LEVELS);
    if (count > MAX_COURSE_LEVELS) {
        return fail(error, ERROR_USAGE, "--levels: the limit is %d levels", MAX_COURSE_LEVELS);
    }
    settings->level_count = 0;
    for (size_t i = 0; i < count; i++) {
        Level level;
        if (!level_read(span_trim(parts[i]), &level) || find_level(settings, level)) {
            return fail(error, ERROR_USAGE,
                        "--levels takes different levels from 1 to 6, like 2,3,4, and not '%.40s'",
                        typed);
        }
        settings->levels[settings->level_count++] = (CourseLevel){level, 1};
    }
    qsort(settings->levels, count, sizeof *settings->levels, by_level);
    return true;
}

static bool read_one_mark(Span typed, CourseSettings *settings, Error *error) {
    Span sides[2];
    Level level;
    uint64_t marks = 0;
    if (span_split(typed, '=', sides, 2) != 2 || !level_read(span_trim(sides[0]), &level) ||
        !span_to_number(span_trim(sides[1]), MAX_MARKS, &marks)) {
        return fail(
            error, ERROR_USAGE,
            "--marks takes levels with whole marks up to %d, like 2=40,3=30, and not '%.*s'",
            MAX_MARKS, SPAN_QUOTE(typed));
    }
    CourseLevel *found = find_level(settings, level);
    if (!found || found->marks > 0) {
        return refuse(error, "--marks: level %s %s", LEVEL_NAME(level),
                      found ? "is given twice" : "is not one of the course's levels");
    }
    found->marks = (uint32_t)marks;
    return true;
}

bool marks_read(const char *typed, CourseSettings *settings, Error *error) {
    Span parts[MAX_COURSE_LEVELS + 1];
    size_t count = span_split(span_of(typed), ',', parts, MAX_COURSE_LEVELS + 1);
    for (unsigned i = 0; i < settings->level_count; i++) {
        settings->levels[i].marks = 0;
    }
    bool ok = true;
    for (size_t i = 0; ok && i < count && i <= MAX_COURSE_LEVELS; i++) {
        ok = read_one_mark(parts[i], settings, error);
    }
    return ok;
}

void write_marks(const CourseSettings *settings, Text *text) {
    for (unsigned i = 0; i < settings->level_count; i++) {
        const char *joint = i == 0 ? "" : i + 1 < settings->level_count ? ", " : " and ";
        text_addf(text, "%s%u for level %s", joint, settings->levels[i].marks,
                  LEVEL_NAME(settings->levels[i].level));
    }
}

typedef struct {
    const CourseSettings *settings;
    const Roster *roster;
    Text *notes;
} Creation;

static bool fill_file(void *context, const char *path, Error *error) {
    const Creation *creation = context;
    Course course = {.path = path,
                     .file = database_open(path, &course_schema, WRITING, error),
                     .settings = *creation->settings};
    if (!course.file) {
        return false;
    }
    database_begin(course.file, WRITING);
    course_begin(&course);
    pairs_add_between_levels(&course);
    bool ok = students_enrol(&course, creation->roster, creation->notes, error);
    ok = database_end(course.file, ok, error) && database_checkpoint(course.file, error);
    course_close(&course);
    return ok;
}

bool course_create(const char *path, const CourseSettings *settings, const Roster *roster,
                   Text *notes, Error *error) {
    Text log = {0};
    text_addf(&log, "%s-wal", path);
    const char *taken = stamp_of(path).exists                ? path
                        : stamp_of(text_string(&log)).exists ? log.data
                                                             : NULL;
    bool ok = (!taken || refuse(error, "%.300s exists already, and was left as it is", taken)) &&
              file_replace_durably(path, fill_file, &(Creation){settings, roster, notes}, error);
    text_free(&log);
    return ok;
}
