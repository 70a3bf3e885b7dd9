#include "course/overview.h"

#include "course/deadlines.h"
#include "course/same_files.h"

enum { LISTED_CHECKS = 20 };

static void put_text_column(JsonWriter *json, const char *key, Database *file, sqlite3_stmt *row,
                            int column) {
    const char *text = column_safe_text(file, row, column);
    put_string(json, key, text[0] ? text : NULL);
}

static void put_students(JsonWriter *json, Course *course) {
    Database *file = course->file;
    enum {
        ID,
        NAME,
        NICKNAME,
        ACTIVE,
        ELO,
        LATEST,
        STATUS,
        FILE_NAME,
        MOMENT,
        FAULT,
        WARNING,
        REBUILD,
        ACTIVE_ID
    };
    sqlite3_stmt *row = database_query(
        file,
        "SELECT entrants.id, name, nickname, used.number, elo, latest.number, latest.status,"
        "  latest.file_name, latest.moment, latest.fault, latest.warnings,"
        "  (SELECT max(rebuild_fault) FROM versions WHERE id = active OR id IN"
        "    (SELECT version FROM grades WHERE entrant = entrants.id)), coalesce(active, 0)"
        " FROM entrants LEFT JOIN versions AS used ON used.id = active"
        " LEFT JOIN ratings ON version = active"
        " LEFT JOIN versions AS latest ON latest.entrant = entrants.id"
        "  AND latest.number = (SELECT max(number) FROM versions WHERE entrant = entrants.id)"
        " WHERE level = 0 AND NOT is_dropped ORDER BY entrants.id",
        "");
    put_array(json, "students");
    while (database_row(file, row)) {
        put_object(json, NULL);
        put_number(json, "id", column_number(row, ID));
        put_text_column(json, "name", file, row, NAME);
        put_text_column(json, "nickname", file, row, NICKNAME);
        put_index(json, "active", column_number(row, ACTIVE));
        if (sqlite3_column_type(row, ELO) == SQLITE_NULL) {
            put_null(json, "elo");
        } else {
            put_number(json, "elo", column_number(row, ELO));
        }
        put_index(json, "latest", column_number(row, LATEST));
        put_text_column(json, "status", file, row, STATUS);
        put_text_column(json, "file", file, row, FILE_NAME);
        put_string(json, "time",
                   column_number(row, LATEST) > 0 ? MOMENT_TEXT(column_number(row, MOMENT)) : NULL);
        put_text_column(json, "fault", file, row, FAULT);
        put_text_column(json, "warning", file, row, WARNING);
        put_text_column(json, "rebuild_fault", file, row, REBUILD);
        Text forfeits = {0};
        write_forfeits(course, column_within(file, row, ACTIVE_ID, 0, UINT32_MAX), NO_GRADE,
                       &forfeits);
        put_text_or_null(json, "forfeits", &forfeits);
        text_free(&forfeits);
        put_end(json);
    }
    put_end(json);
}

static void put_queue(JsonWriter *json, Course *course) {
    Database *file = course->file;
    sqlite3_stmt *count =
        database_query(file, "SELECT count(*) FROM versions WHERE status = 'waiting'", "");
    put_object(json, "queue");
    put_number(json, "games", pairs_owed_games(course));
    put_number(json, "checks", database_number(file, count, 0));
    count = database_query(
        file,
        "SELECT count(*) FROM entrants LEFT JOIN ratings ON version = active"
        " WHERE active IS NOT NULL AND level = 0 AND NOT is_dropped AND is_settled IS NOT 1",
        "");
    put_number(json, "unsettled", database_number(file, count, 0));
    sqlite3_stmt *row =
        database_query(file,
                       "SELECT name, number FROM versions"
                       " JOIN entrants ON entrants.id = entrant WHERE status = 'waiting'"
                       " ORDER BY turn, versions.id LIMIT ?",
                       "i", (int64_t)LISTED_CHECKS);
    put_array(json, "next");
    while (database_row(file, row)) {
        put_object(json, NULL);
        put_text_column(json, "name", file, row, 0);
        put_number(json, "version", column_number(row, 1));
        put_end(json);
    }
    put_end(json);
    put_end(json);
}

static void put_extensions(JsonWriter *json, Database *file, uint32_t deadline) {
    sqlite3_stmt *row =
        database_query(file,
                       "SELECT name, moment FROM extensions JOIN entrants ON id = entrant"
                       " WHERE deadline = ? AND NOT is_dropped ORDER BY moment, id",
                       "i", (int64_t)deadline);
    put_array(json, "extensions");
    while (database_row(file, row)) {
        put_object(json, NULL);
        put_text_column(json, "name", file, row, 0);
        put_string(json, "time", MOMENT_TEXT(column_number(row, 1)));
        put_end(json);
    }
    put_end(json);
}

static int64_t count_graded(Database *file, uint32_t deadline) {
    sqlite3_stmt *query =
        database_query(file,
                       "SELECT count(grade) FROM dues WHERE deadline = ? AND grade NOT IN"
                       " (SELECT grade FROM pairs WHERE priority IS NOT NULL AND grade > 0)",
                       "i", (int64_t)deadline);
    return database_number(file, query, 0);
}

static void put_deadlines(JsonWriter *json, Course *course) {
    Deadlines deadlines;
    deadlines_load(course, &deadlines);
    put_array(json, "deadlines");
    for (const Deadline *each = deadlines.items; each < deadlines.items + deadlines.count; each++) {
        put_object(json, NULL);
        put_string(json, "name", each->name.text);
        put_string(json, "time", MOMENT_TEXT(each->moment));
        put_bool(json, "passed", each->moment <= moment_now());
        put_number(json, "graded", count_graded(course->file, each->id));
        put_extensions(json, course->file, each->id);
        put_end(json);
    }
    put_end(json);
}

static void put_same_files(JsonWriter *json, Course *course) {
    Text lines = {0};
    write_same_files(course, &lines);
    put_array(json, "same_files");
    for (Span rest = span_of(text_string(&lines)); rest.length > 0;) {
        Span line = span_next_line(&rest);
        Text sentence = {0};
        text_add_bytes(&sentence, line.start, line.length);
        put_text(json, NULL, &sentence);
        text_free(&sentence);
    }
    put_end(json);
    text_free(&lines);
}

bool put_overview(JsonWriter *json, Course *course, Error *error) {
    database_begin(course->file, READING);
    put_students(json, course);
    put_queue(json, course);
    put_deadlines(json, course);
    put_same_files(json, course);
    return database_end(course->file, true, error);
}
