#include "course/course.h"

#include "course/schema.h"
#include "scenario/scenario.h"
#include "scenario/write.h"
#include "system/file.h"

#include <inttypes.h>
#include <stdio.h>

static void read_levels(Course *course) {
    CourseSettings *settings = &course->settings;
    Database *file = course->file;
    sqlite3_stmt *row = database_query(
        file, "SELECT id, level, marks FROM entrants WHERE id <= ? AND level > 0 ORDER BY id", "i",
        (int64_t)MAX_COURSE_LEVELS);
    settings->level_count = 0;
    while (database_row(file, row) &&
           database_expect(file, column_number(row, 0) == settings->level_count + 1)) {
        settings->levels[settings->level_count++] =
            (CourseLevel){{column_within(file, row, 1, LOWEST_LEVEL * TENTHS, TOP_LEVEL * TENTHS)},
                          column_within(file, row, 2, 0, MAX_MARKS)};
    }
    database_expect(file, settings->level_count > 0);
}

bool course_reload(Course *course, Error *error) {
    Database *file = course->file;
    database_begin(file, READING);
    course->settings.shows_names =
        database_number(file, database_query(file, "SELECT shows_names FROM course", ""), 0) == 1;
    read_levels(course);
    return database_end(file, true, error);
}

static bool read_settings(Course *course, Error *error) {
    enum { SECRET, SCENARIO, RULES, GAMES, MOVETIME, MARGIN, STARTUP, MEGABYTES };
    CourseSettings *settings = &course->settings;
    Database *file = course->file;
    sqlite3_stmt *row = database_query(file,
                                       "SELECT secret, scenario, rules_version, games, movetime,"
                                       " margin, startup, megabytes FROM course",
                                       "");
    if (!database_expect(file,
                         database_row(file, row) &&
                             token_read(span_of(column_text(row, SECRET)), &course->secret))) {
        return false;
    }
    if (column_number(row, RULES) > RULES_VERSION) {
        return fail(error, ERROR_TOO_NEW,
                    "the course has newer rules than this program knows: upgrade Underboss");
    }
    settings->games = column_within(file, row, GAMES, 2, MAX_LEVEL_GAMES);
    settings->limits =
        (BotLimits){.movetime = column_within(file, row, MOVETIME, 1, MAX_MILLISECONDS),
                    .margin = column_within(file, row, MARGIN, 0, MAX_MILLISECONDS),
                    .startup = column_within(file, row, STARTUP, 1, MAX_MILLISECONDS),
                    .megabytes = column_within(file, row, MEGABYTES, 0, UINT32_MAX)};
    return scenario_parse(span_of(column_text(row, SCENARIO)), &settings->rules, error) ||
           database_damaged(file, error);
}

bool course_open(Course *course, const char *path, Access access, Error *error) {
    *course = (Course){.path = path};
    if (!file_has_contents(path, error) ||
        !(course->file = database_open(path, &course_schema, access, error))) {
        return false;
    }
    database_begin(course->file, READING);
    bool ok = read_settings(course, error) && course_reload(course, error);
    return database_end(course->file, ok, error);
}

void course_close(Course *course) {
    database_close(course->file);
    course->file = NULL;
}

static void add_level(Course *course, unsigned index) {
    const CourseLevel *level = &course->settings.levels[index];
    int64_t id = index + 1;
    char name[32];
    snprintf(name, sizeof name, "Level %s", LEVEL_NAME(level->level));
    database_run(
        course->file,
        "INSERT INTO entrants (id, name, nickname, level, marks) VALUES (?1, ?2, ?2, ?3, ?4)",
        "itii", id, name, (int64_t)level->level.tenths, (int64_t)level->marks);
    database_run(course->file,
                 "INSERT INTO versions (id, entrant, number, moment, status)"
                 " VALUES (?1, ?1, 1, 0, 'working')",
                 "i", id);
    database_run(course->file, "UPDATE entrants SET active = id WHERE id = ?", "i", id);
}

void course_begin(Course *course) {
    const CourseSettings *settings = &course->settings;
    const BotLimits *limits = &settings->limits;
    Text scenario = {0};
    write_scenario(&settings->rules, &scenario);
    course->secret = token_new();
    database_run(course->file, "INSERT INTO course VALUES (1, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)",
                 "ttiiiiiii", course->secret.digits, text_or_null(&scenario),
                 (int64_t)settings->rules.version, (int64_t)settings->games,
                 (int64_t)limits->movetime, (int64_t)limits->margin, (int64_t)limits->startup,
                 (int64_t)limits->megabytes, (int64_t)settings->shows_names);
    text_free(&scenario);
    for (unsigned i = 0; i < settings->level_count; i++) {
        add_level(course, i);
    }
}

bool course_save_changes(Course *course, Error *error) {
    const CourseSettings *settings = &course->settings;
    database_begin(course->file, WRITING);
    database_run(course->file, "UPDATE course SET shows_names = ?", "i",
                 (int64_t)settings->shows_names);
    for (unsigned i = 0; i < settings->level_count; i++) {
        database_run(course->file, "UPDATE entrants SET marks = ? WHERE id = ?", "ii",
                     (int64_t)settings->levels[i].marks, (int64_t)i + 1);
    }
    return database_end(course->file, true, error);
}

Token course_token(const Course *course, const char *purpose, int64_t first, int64_t second) {
    char text[96];
    snprintf(text, sizeof text, "%s %" PRId64 " %" PRId64, purpose, first, second);
    return token_derive(&course->secret, text);
}

uint32_t course_seed(const Course *course, const char *purpose, int64_t first, int64_t second) {
    return (uint32_t)span_hash(span_of(course_token(course, purpose, first, second).digits));
}
