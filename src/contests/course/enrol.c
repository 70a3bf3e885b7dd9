#include "course/enrol.h"

#include "course/links.h"
#include "course/nicknames.h"
#include "course/students.h"
#include "store/tournament.h"
#include "support/utf8.h"

#include <stdio.h>

/* It is drawn from the secret, so that it does not give away the student's place in the roster. */
static Name free_nickname(Course *course, int64_t id) {
    Database *file = course->file;
    Name name;
    int64_t attempt = 0;
    do {
        name = nickname_at(course_seed(course, "nickname", id, attempt++) % NICKNAMES);
    } while (database_number(
        file, database_query(file, "SELECT 1 FROM entrants WHERE nickname = ?", "t", name.text),
        0));
    return name;
}

/* The second Ann Lee becomes "Ann Lee #2". */
static Name free_name(Course *course, const Name *wanted) {
    enum { NUMBER_ROOM = sizeof " #2000" - 1 };
    Database *file = course->file;
    int kept = (int)utf8_start_size(wanted->text, MAX_NAME_CHARACTERS - NUMBER_ROOM);
    Name name = *wanted;
    for (unsigned number = 2; database_number(
             file,
             database_query(file, "SELECT 1 FROM entrants WHERE name = ? COLLATE NOCASE", "t",
                            name.text),
             0);
         number++) {
        snprintf(name.text, sizeof name.text, "%.*s #%u", kept, wanted->text, number);
    }
    return name;
}

static void save_details(Course *course, uint32_t id, const RosterRow *row) {
    database_run(course->file,
                 "UPDATE entrants SET platform = ?, platform_id = ?, group_name = ?, logins = ?,"
                 " other_cells = ?, numbers = ?, details = ? WHERE id = ?",
                 "itttttti", (int64_t)row->id.platform, row->id.number, text_string(&row->group),
                 text_string(&row->logins), text_string(&row->other_cells),
                 text_string(&row->numbers), text_string(&row->details), (int64_t)id);
}

static void add_student(Course *course, const RosterRow *row, bool is_late, Text *notes) {
    Database *file = course->file;
    int64_t id =
        database_number(file, database_query(file, "SELECT max(id) + 1 FROM entrants", ""), 1);
    Name name = free_name(course, &row->name);
    database_run(file, "INSERT INTO entrants (id, name, nickname) VALUES (?, ?, ?)", "itt", id,
                 name.text, free_nickname(course, id).text);
    save_details(course, (uint32_t)id, row);
    link_save(course, (uint32_t)id, 0);
    if (!names_match(name.text, row->name.text)) {
        text_addf(notes, "Namesake: the %s on line %u is shown as %s.\n", row->name.text, row->line,
                  name.text);
    } else if (is_late) {
        text_addf(notes, "New: %s\n", name.text);
    }
}

/* A roster with only names must not wipe out the ids that an earlier one gave. */
static bool has_details(const RosterRow *row) {
    return row->id.platform != NO_PLATFORM || row->logins.length > 0;
}

static void update_student(Course *course, const CourseStudent *student, const RosterRow *known,
                           const RosterRow *row, Text *notes) {
    Name name = known->name;
    if (!names_match(name.text, row->name.text) &&
        !names_match(without_number(name).text, row->name.text)) {
        name = free_name(course, &row->name);
        text_addf(notes, "Renamed: %s is now %s.\n", known->name.text, name.text);
    }
    if (student->is_dropped) {
        text_addf(notes, "Back in the course: %s\n", name.text);
    }
    database_run(course->file, "UPDATE entrants SET name = ?, is_dropped = 0 WHERE id = ?", "ti",
                 name.text, (int64_t)student->id);
    if (has_details(row) || !has_details(known)) {
        save_details(course, student->id, row);
    }
}

static bool check_row(const RosterRow *row, Error *error) {
    if (row->command.length > 0) {
        return refuse(
            error,
            "line %u: a course runs no commands from its roster. Take that column out, or "
            "give the heading of the names as --name-column",
            row->line);
    }
    return name_check_visible(row->name.text, error) || fail_within(error, "line %u", row->line);
}

static bool check_size(Course *course, Error *error) {
    Database *file = course->file;
    sqlite3_stmt *row = database_query(
        file, "SELECT sum(NOT is_dropped), count(*) FROM entrants WHERE level = 0", "");
    return !database_row(file, row) ||
           (column_number(row, 0) <= MAX_STUDENTS && column_number(row, 1) <= MAX_STUDENTS_EVER) ||
           refuse(error, "too many students: the limit is %d, and %d with those who were dropped",
                  MAX_STUDENTS, MAX_STUDENTS_EVER);
}

bool students_enrol(Course *course, const Roster *roster, Text *notes, Error *error) {
    Students known = {0};
    int found[MAX_ROSTER_ROWS];
    database_begin(course->file, WRITING);
    bool ok =
        students_load(course, &known, error) && students_recognise(&known, roster, found, error);
    for (size_t i = 0; ok && i < roster->count; i++) {
        const RosterRow *row = &roster->rows[i];
        ok = check_row(row, error);
        if (ok && found[i] == NOBODY) {
            add_student(course, row, known.roster.count > 0, notes);
        } else if (ok) {
            update_student(course, &known.items[found[i]], &known.roster.rows[found[i]], row,
                           notes);
        }
        ok = ok && check_size(course, error);
    }
    students_free(&known);
    return database_end(course->file, ok, error);
}
