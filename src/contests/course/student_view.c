#include "course/student_view.h"

#include "course/deadlines.h"
#include "course/links.h"

static void put_scores(JsonWriter *json, const CourseSettings *settings,
                       const LevelScores *scores) {
    put_object(json, "against");
    for (unsigned i = 0; scores && i < settings->level_count; i++) {
        put_object(json, LEVEL_NAME(settings->levels[i].level));
        put_number(json, "wins", scores->against[i].wins);
        put_number(json, "games", scores->against[i].games);
        put_number(json, "forfeits", scores->against[i].forfeits);
        put_end(json);
    }
    put_end(json);
}

#define RATING_COLUMNS "elo, elo_low, elo_high, wins, losses, is_settled"

static void put_rating(JsonWriter *json, sqlite3_stmt *row, int first_column) {
    static const char *const keys[] = {"elo", "elo_low", "elo_high", "wins", "losses"};
    for (int i = 0; i < 5; i++) {
        put_number(json, keys[i], sqlite3_column_int(row, first_column + i));
    }
    put_bool(json, "settled", column_number(row, first_column + 5) == 1);
}

static const char *text_or_none(Database *file, sqlite3_stmt *row, int column) {
    const char *text = column_safe_text(file, row, column);
    return text[0] ? text : NULL;
}

/* From 1, for the version that is checked next or is being checked now. */
static int64_t place_in_queue(Database *file, int64_t turn, int64_t version) {
    sqlite3_stmt *query = database_query(
        file, "SELECT count(*) FROM versions WHERE status = 'waiting' AND (turn, id) <= (?, ?)",
        "ii", turn, version);
    return database_number(file, query, 0);
}

enum {
    ID,
    NUMBER,
    STATUS,
    TURN,
    FILE_NAME,
    SIZE,
    MOMENT,
    LATE,
    ENTRY,
    FAULT,
    WARNINGS,
    LOG,
    RATING
};

static void put_version(JsonWriter *json, Course *course, sqlite3_stmt *row) {
    Database *file = course->file;
    Span status = span_of(column_safe_text(file, row, STATUS));
    uint32_t version = column_within(file, row, ID, 1, UINT32_MAX);
    put_object(json, NULL);
    put_number(json, "version", column_number(row, NUMBER));
    put_string(json, "status", status.start);
    put_index(json, "queue",
              span_is(status, "waiting") ? place_in_queue(file, column_number(row, TURN), version)
                                         : NOBODY);
    put_string(json, "file", column_safe_text(file, row, FILE_NAME));
    put_number(json, "size", column_number(row, SIZE));
    put_string(json, "time", MOMENT_TEXT(column_number(row, MOMENT)));
    put_bool(json, "late", column_number(row, LATE) == 1);
    put_string(json, "entry", text_or_none(file, row, ENTRY));
    put_string(json, "fault", text_or_none(file, row, FAULT));
    put_string(json, "warning", text_or_none(file, row, WARNINGS));
    put_string(json, "log", text_or_none(file, row, LOG));
    LevelScores scores = pairs_scores(course, version, NO_GRADE);
    put_scores(json, &course->settings, span_is(status, "working") ? &scores : NULL);
    if (sqlite3_column_type(row, RATING) == SQLITE_NULL) {
        put_null(json, "rating");
    } else {
        put_object(json, "rating");
        put_rating(json, row, RATING);
        put_end(json);
    }
    put_end(json);
}

static void put_versions(JsonWriter *json, Course *course, uint32_t student) {
    sqlite3_stmt *row = database_query(
        course->file,
        "SELECT id, number, status, turn, file_name, size, moment, is_late, entry, fault,"
        " warnings, log, " RATING_COLUMNS " FROM versions"
        " LEFT JOIN ratings ON version = id WHERE entrant = ? ORDER BY number",
        "i", (int64_t)student);
    put_array(json, "versions");
    while (database_row(course->file, row)) {
        put_version(json, course, row);
    }
    put_end(json);
}

static int64_t number_of(Database *file, int64_t version) {
    return database_number(
        file, database_query(file, "SELECT number FROM versions WHERE id = ?", "i", version),
        NOBODY);
}

static void put_deadlines(JsonWriter *json, Course *course, uint32_t student) {
    static const char *const stages[] = {
        [NOT_DUE] = "open", [BEING_GRADED] = "grading", [GRADED] = "graded"};
    Deadlines deadlines;
    deadlines_load(course, &deadlines);
    put_array(json, "deadlines");
    for (const Deadline *each = deadlines.items; each < deadlines.items + deadlines.count; each++) {
        Grade grade = grade_of(course, each->id, student, moment_now());
        put_object(json, NULL);
        put_string(json, "name", each->name.text);
        put_string(json, "time", MOMENT_TEXT(grade.moment));
        put_number(json, "unix_ms", grade.moment);
        put_bool(json, "extended", grade.moment != each->moment);
        put_string(json, "status", stages[grade.stage]);
        put_index(json, "version", number_of(course->file, grade.version));
        put_index(json, "marks", grade.stage == GRADED ? (int64_t)grade.marks : NOBODY);
        put_scores(json, &course->settings, grade.version > 0 ? &grade.scores : NULL);
        put_end(json);
    }
    put_end(json);
}

bool put_student(JsonWriter *json, Course *course, uint32_t student, Error *error) {
    Database *file = course->file;
    database_begin(file, READING);
    sqlite3_stmt *row = database_query(
        file,
        "SELECT name, nickname, active FROM entrants WHERE id = ? AND level = 0 AND NOT is_dropped",
        "i", (int64_t)student);
    bool ok =
        database_row(file, row) || fail(error, ERROR_MISSING, "there is no student %u", student);
    if (ok) {
        put_string(json, "name", column_safe_text(file, row, 0));
        put_string(json, "nickname", column_safe_text(file, row, 1));
        put_index(json, "active", number_of(file, column_number(row, 2)));
        put_versions(json, course, student);
        put_deadlines(json, course, student);
    }
    return database_end(file, ok, error);
}

/* Ties go by nickname, since the order of the ids is the roster's. */
bool put_ladder(JsonWriter *json, Course *course, uint32_t viewer, Error *error) {
    enum { ENTRANT, NAME, NICKNAME, LEVEL, ELO };
    Database *file = course->file;
    bool shows_names = viewer == TEACHER || course->settings.shows_names;
    database_begin(file, READING);
    sqlite3_stmt *row = database_query(file,
                                       "SELECT id, name, nickname, level, " RATING_COLUMNS
                                       " FROM entrants JOIN ratings ON version = active"
                                       " WHERE NOT is_dropped ORDER BY elo DESC, nickname",
                                       "");
    put_array(json, "standings");
    int64_t students = 0, rank = 0, last_elo = INT64_MIN;
    while (database_row(file, row)) {
        bool is_level = column_number(row, LEVEL) > 0;
        if (!is_level) {
            students++;
            rank = column_number(row, ELO) == last_elo ? rank : students;
            last_elo = column_number(row, ELO);
        }
        put_object(json, NULL);
        put_index(json, "rank", is_level ? NOBODY : rank);
        put_string(json, "name", column_safe_text(file, row, shows_names ? NAME : NICKNAME));
        put_bool(json, "is_level", is_level);
        put_bool(json, "you", column_number(row, ENTRANT) == viewer);
        put_rating(json, row, ELO);
        put_end(json);
    }
    put_end(json);
    return database_end(file, true, error);
}
