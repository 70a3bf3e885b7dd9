#include "course/deadlines.h"

#include "course/versions.h"

enum { MAX_DEADLINE_CHARACTERS = 40 };

void deadlines_load(Course *course, Deadlines *deadlines) {
    Database *file = course->file;
    sqlite3_stmt *row = database_query(
        file, "SELECT id, name, moment FROM deadlines WHERE NOT is_removed ORDER BY moment, id",
        "");
    deadlines->count = 0;
    while (database_row(file, row) && database_expect(file, deadlines->count < MAX_DEADLINES)) {
        Deadline *deadline = &deadlines->items[deadlines->count++];
        *deadline = (Deadline){.id = column_within(file, row, 0, 1, UINT32_MAX),
                               .moment = column_number(row, 2)};
        JOIN_INTO(deadline->name.text, column_safe_text(file, row, 1));
    }
}

static const Deadline *named(const Deadlines *deadlines, const Name *name) {
    for (unsigned i = 0; i < deadlines->count; i++) {
        if (names_match(deadlines->items[i].name.text, name->text)) {
            return &deadlines->items[i];
        }
    }
    return NULL;
}

static bool read_name(const char *typed, Name *name, Error *error) {
    return (name_tidy(typed, MAX_DEADLINE_CHARACTERS, name, error) &&
            name_check_visible(name->text, error)) ||
           fail_within(error, "the deadline's name");
}

bool deadline_find(Course *course, const char *typed, Deadline *deadline, Error *error) {
    Name name;
    Deadlines all;
    if (!read_name(typed, &name, error)) {
        return false;
    }
    database_begin(course->file, READING);
    deadlines_load(course, &all);
    const Deadline *found = named(&all, &name);
    *deadline = found ? *found : (Deadline){0};
    bool ok =
        found || refuse(error, "no deadline is called '%s': 'course status' lists them", name.text);
    return database_end(course->file, ok, error);
}

static bool move(Database *file, const Deadline *deadline, Moment moment, Error *error) {
    if (deadline->moment < moment_now()) {
        return refuse(error,
                      "%s passed at %s, and its results do not change. Use --student to extend "
                      "it for one student, or --remove if it was a mistake",
                      deadline->name.text, MOMENT_TEXT(deadline->moment));
    }
    database_run(file, "UPDATE deadlines SET moment = ? WHERE id = ?", "ii", moment,
                 (int64_t)deadline->id);
    /* An extension must not become an earlier deadline than everyone else's. */
    database_run(file, "DELETE FROM extensions WHERE deadline = ? AND moment <= ?", "ii",
                 (int64_t)deadline->id, moment);
    return true;
}

bool deadline_set(Course *course, const char *typed, Moment moment, Deadline *deadline,
                  bool *is_new, Error *error) {
    Database *file = course->file;
    Deadlines all;
    *deadline = (Deadline){.moment = moment};
    if (!read_name(typed, &deadline->name, error)) {
        return false;
    }
    if (moment_read(typed, &(Moment){0}, error)) {
        return fail(error, ERROR_USAGE, "give the deadline a name, such as week1, before its time");
    }
    database_begin(file, WRITING);
    deadlines_load(course, &all);
    const Deadline *known = named(&all, &deadline->name);
    bool ok = known ? move(file, known, moment, error)
                    : all.count < MAX_DEADLINES ||
                          refuse(error, "too many deadlines: the limit is %d", MAX_DEADLINES);
    if (ok && !known) {
        database_run(file, "INSERT INTO deadlines (name, moment) VALUES (?, ?)", "ti",
                     deadline->name.text, moment);
    }
    *is_new = !known;
    deadline->name = known ? known->name : deadline->name;
    deadline->id = known ? known->id : (uint32_t)database_last_id(file);
    return database_end(file, ok, error);
}

/* Its grades and games stay in the file, since the worker may be playing one of them now. */
bool deadline_remove(Course *course, const Deadline *deadline, Error *error) {
    database_begin(course->file, WRITING);
    database_run(course->file, "UPDATE deadlines SET is_removed = 1 WHERE id = ?", "i",
                 (int64_t)deadline->id);
    return database_end(course->file, true, error);
}

bool deadline_end_extension(Course *course, const Deadline *deadline, uint32_t student,
                            Error *error) {
    database_begin(course->file, WRITING);
    bool ok = grade_of(course, deadline->id, student, moment_now()).moment != deadline->moment ||
              refuse(error, "that student has no extension for %s", deadline->name.text);
    database_run(course->file, "DELETE FROM extensions WHERE deadline = ? AND entrant = ?", "ii",
                 (int64_t)deadline->id, (int64_t)student);
    return database_end(course->file, ok, error);
}

bool deadline_extend(Course *course, const Deadline *deadline, uint32_t student, Moment moment,
                     Error *error) {
    database_begin(course->file, WRITING);
    Moment now = moment_now();
    Moment due = grade_of(course, deadline->id, student, now).moment;
    /* A wrong extension can be shortened again, as long as it has not passed. */
    Moment earliest = due < now ? due : deadline->moment;
    bool ok = moment > earliest ||
              refuse(error, "an extension must be later than %s", MOMENT_TEXT(earliest));
    if (ok) {
        database_run(course->file, "INSERT OR REPLACE INTO extensions VALUES (?, ?, ?)", "iii",
                     (int64_t)deadline->id, (int64_t)student, moment);
    }
    return database_end(course->file, ok, error);
}

/* A version that was graded for this deadline before keeps its results, so that an extension which
 * is not used changes nothing. Otherwise students with the same moment get the same deals. One with
 * an extension gets others, since their classmates may have seen the first ones by then. */
static void freeze_grade(Course *course, int64_t deadline, uint32_t student, Moment moment) {
    int64_t version = version_active_at(course, student, moment);
    sqlite3_stmt *query = database_query(
        course->file, "SELECT id FROM grades WHERE deadline = ? AND entrant = ? AND version IS ?",
        "iin", deadline, (int64_t)student, version);
    int64_t earlier = database_number(course->file, query, NOBODY);
    if (earlier != NOBODY) {
        database_run(course->file, "UPDATE grades SET moment = ? WHERE id = ?", "ii", moment,
                     earlier);
        return;
    }
    database_run(course->file,
                 "INSERT INTO grades (deadline, entrant, moment, version) VALUES (?, ?, ?, ?)",
                 "iiin", deadline, (int64_t)student, moment, version);
    if (version != NOBODY) {
        pairs_add_for_grade(course, (uint32_t)version, database_last_id(course->file),
                            course_seed(course, "grade", deadline, moment));
    }
}

bool deadlines_close(Course *course, Moment *next, Error *error) {
    Database *file = course->file;
    database_begin(file, WRITING);
    Moment now = moment_now();
    /* These were frozen too early, by a clock that was wrong. */
    database_run(file, "UPDATE grades SET moment = NULL WHERE moment > ?", "i", now);
    /* ORDER BY makes SQLite find all the rows before we add any. */
    sqlite3_stmt *row = database_query(
        file,
        "SELECT deadline, entrant, moment FROM dues WHERE grade IS NULL AND moment < ? AND NOT "
        "EXISTS"
        " (SELECT 1 FROM versions WHERE entrant = dues.entrant AND status = 'waiting'"
        "  AND versions.moment <= dues.moment) ORDER BY moment, entrant",
        "i", now);
    while (database_row(file, row)) {
        freeze_grade(course, column_number(row, 0), column_within(file, row, 1, 1, UINT32_MAX),
                     column_number(row, 2));
    }
    sqlite3_stmt *query =
        database_query(file,
                       "SELECT moment FROM deadlines WHERE moment >= ?1 UNION"
                       " SELECT moment FROM extensions WHERE moment >= ?1 ORDER BY 1",
                       "i", now);
    *next = database_number(file, query, INT64_MAX);
    return database_end(file, true, error);
}

bool recheck_broken_versions(Course *course, unsigned *count, Error *error) {
    Database *file = course->file;
    database_begin(file, WRITING);
    *count = (unsigned)database_number(
        file, database_query(file, "SELECT count(*) FROM versions WHERE status = 'broken'", ""), 0);
    database_run(file,
                 "UPDATE grades SET moment = NULL"
                 " WHERE entrant IN (SELECT entrant FROM versions WHERE status = 'broken')",
                 "");
    database_run(file,
                 "UPDATE versions SET status = 'waiting', fault = NULL, log = ''"
                 " WHERE status = 'broken'",
                 "");
    return database_end(file, true, error);
}

static uint32_t marks_for(const CourseSettings *settings, const LevelScores *scores) {
    uint32_t marks = 0;
    for (unsigned i = 0; i < settings->level_count; i++) {
        marks += 2 * scores->against[i].wins > settings->games ? settings->levels[i].marks : 0;
    }
    return marks;
}

Grade grade_of(Course *course, uint32_t deadline, uint32_t student, Moment now) {
    Database *file = course->file;
    sqlite3_stmt *row = database_query(
        file,
        "SELECT moment, grade, coalesce(version, 0) FROM dues WHERE deadline = ? AND entrant = ?",
        "ii", (int64_t)deadline, (int64_t)student);
    if (!database_row(file, row)) {
        return (Grade){0};
    }
    int64_t id = column_number(row, 1);
    Grade grade = {.moment = column_number(row, 0),
                   .is_frozen = id > 0,
                   .version = column_within(file, row, 2, 0, UINT32_MAX)};
    if (grade.version > 0) {
        grade.id = id;
        grade.scores = pairs_scores(course, grade.version, id);
        grade.marks = marks_for(&course->settings, &grade.scores);
    }
    bool is_graded = grade.is_frozen && (grade.version == 0 || grade.scores.is_complete);
    grade.stage = is_graded ? GRADED : grade.moment > now ? NOT_DUE : BEING_GRADED;
    return grade;
}

uint32_t most_marks(const CourseSettings *settings) {
    uint32_t marks = 0;
    for (unsigned i = 0; i < settings->level_count; i++) {
        marks += settings->levels[i].marks;
    }
    return marks;
}
