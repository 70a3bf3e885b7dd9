#include "course/same_files.h"

#include <string.h>

enum { MOST_NAMES = 6, MOST_LINES = 200 };

typedef struct {
    char key[80];
    Text names;
    unsigned count;
    bool is_starter;
} Group;

static void end_group(Group *group, Text *lines, unsigned *line_count) {
    if (group->count > MOST_NAMES) {
        text_addf(&group->names, " and %u more", group->count - MOST_NAMES);
    }
    text_addf(&group->names, " handed in %s.\n",
              group->is_starter ? "the same unchanged starter" : "the same files");
    if (group->count > 0 && !strstr(text_string(lines), text_string(&group->names)) &&
        ++*line_count <= MOST_LINES) {
        text_add(lines, text_string(&group->names));
    }
    text_free(&group->names);
    *group = (Group){0};
}

#define SHARED_BY(key, condition)                                                                  \
    "SELECT " key ", name, min(number), max(is_starter)"                                           \
    " FROM versions JOIN entrants ON entrants.id = entrant WHERE " key " IN"                       \
    " (SELECT " key " FROM versions GROUP BY 1 HAVING min(entrant) != max(entrant) AND " condition \
    ")"                                                                                            \
    " GROUP BY " key ", entrant ORDER BY " key ", entrant"

static void write_groups(Database *file, const char *sql, Text *lines, unsigned *line_count) {
    sqlite3_stmt *row = database_query(file, sql, "");
    Group group = {0};
    while (database_row(file, row)) {
        if (strcmp(group.key, column_text(row, 0)) != 0) {
            end_group(&group, lines, line_count);
            JOIN_INTO(group.key, column_text(row, 0));
        }
        if (group.count++ < MOST_NAMES) {
            text_addf(&group.names, "%s%s (version %d)", group.count > 1 ? " and " : "",
                      column_safe_text(file, row, 1), sqlite3_column_int(row, 2));
        }
        group.is_starter |= column_number(row, 3) == 1;
    }
    end_group(&group, lines, line_count);
}

void write_same_files(Course *course, Text *lines) {
    unsigned count = 0;
    write_groups(course->file, SHARED_BY("fingerprint", "1"), lines, &count);
    /* A fingerprint is known only after the check, and depends on the file's name. */
    write_groups(
        course->file,
        SHARED_BY("hash", "(count(DISTINCT fingerprint) > 1 OR count(fingerprint) < count(*))"),
        lines, &count);
    if (count > MOST_LINES) {
        text_addf(lines, "Only the first %d such cases are listed.\n", MOST_LINES);
    }
}

void write_sharers(Course *course, uint32_t version, Moment until, Text *text) {
    sqlite3_stmt *row = database_query(
        course->file,
        "SELECT DISTINCT name FROM versions AS own"
        " JOIN versions AS other ON other.hash = own.hash OR other.fingerprint = own.fingerprint"
        " JOIN entrants ON entrants.id = other.entrant"
        " WHERE own.id = ? AND other.entrant != own.entrant AND other.moment <= ?"
        "  AND NOT own.is_starter AND NOT other.is_starter LIMIT ?",
        "iii", (int64_t)version, until, (int64_t)MOST_NAMES + 1);
    unsigned count = 0;
    while (database_row(course->file, row)) {
        text_add(text, count == 0 ? "The same files were handed in by " : " and ");
        text_add(text, ++count > MOST_NAMES ? "others" : column_safe_text(course->file, row, 0));
    }
    text_add(text, count > 0 ? "." : "");
}
