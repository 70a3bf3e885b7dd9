#include "course/students.h"

#include "support/list.h"

#include <stdlib.h>

static bool read_row(Database *file, sqlite3_stmt *row, CourseStudent *student, RosterRow *cells) {
    enum {
        ID,
        NAME,
        NICKNAME,
        DROPPED,
        LINK,
        PLATFORM,
        NUMBER,
        GROUP,
        LOGINS,
        OTHERS,
        NUMBERS,
        DETAILS
    };
    *student = (CourseStudent){.id = column_within(file, row, ID, 1, UINT32_MAX),
                               .is_dropped = column_within(file, row, DROPPED, 0, 1),
                               .link = column_within(file, row, LINK, 0, UINT32_MAX)};
    *cells = (RosterRow){.id.platform = (Platform)column_within(file, row, PLATFORM, 0, CANVAS)};
    JOIN_INTO(student->nickname.text, column_safe_text(file, row, NICKNAME));
    JOIN_INTO(cells->name.text, column_safe_text(file, row, NAME));
    JOIN_INTO(cells->id.number, column_safe_text(file, row, NUMBER));
    Text *texts[] = {&cells->group, &cells->logins, &cells->other_cells, &cells->numbers,
                     &cells->details};
    bool ok = true;
    for (int column = GROUP; column <= DETAILS; column++) {
        text_add(texts[column - GROUP], column_text(row, column));
        ok = ok && texts[column - GROUP]->status == UB_OK;
    }
    return ok;
}

static bool make_room(Students *students) {
    Roster *roster = &students->roster;
    RosterRow *rows =
        list_reserve(roster->rows, &roster->capacity, roster->count + 1, sizeof *rows);
    roster->rows = rows ? rows : roster->rows;
    CourseStudent *items =
        list_reserve(students->items, &students->capacity, roster->count + 1, sizeof *items);
    students->items = items ? items : students->items;
    return rows && items;
}

bool students_load(Course *course, Students *students, Error *error) {
    Database *file = course->file;
    Roster *roster = &students->roster;
    database_begin(file, READING);
    sqlite3_stmt *row =
        database_query(file,
                       "SELECT id, name, nickname, is_dropped, link, platform,"
                       " platform_id, group_name, logins, other_cells, numbers, details"
                       " FROM entrants WHERE level = 0 ORDER BY id",
                       "");
    bool ok = true;
    while (ok && database_row(file, row) &&
           database_expect(file, roster->count < MAX_STUDENTS_EVER)) {
        ok = make_room(students);
        if (ok) {
            size_t index = roster->count++;
            ok = read_row(file, row, &students->items[index], &roster->rows[index]);
        }
    }
    return database_end(file, ok || fail_no_memory(error), error);
}

void students_free(Students *students) {
    roster_free(&students->roster);
    free(students->items);
    *students = (Students){0};
}

bool student_drop(Course *course, uint32_t student, Error *error) {
    database_begin(course->file, WRITING);
    database_run(course->file, "UPDATE entrants SET is_dropped = 1 WHERE id = ?", "i",
                 (int64_t)student);
    return database_end(course->file, true, error);
}
