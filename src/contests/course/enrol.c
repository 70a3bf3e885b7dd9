#include "course/enrol.h"

#include "course/details.h"
#include "course/links.h"
#include "course/nicknames.h"
#include "course/recognition.h"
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

static void add_student(Course *course, const RosterRow *row, bool announces, Text *notes) {
    Database *file = course->file;
    int64_t id =
        database_number(file, database_query(file, "SELECT max(id) + 1 FROM entrants", ""), 1);
    Name name = free_name(course, &row->name);
    database_run(file, "INSERT INTO entrants (id, name, nickname) VALUES (?, ?, ?)", "itt", id,
                 name.text, free_nickname(course, id).text);
    details_save(course, (uint32_t)id, row);
    link_save(course, (uint32_t)id, 0);
    if (!names_match(name.text, row->name.text)) {
        text_addf(notes, "Added another student called %s (line %u), as %s.\n", row->name.text,
                  row->line, name.text);
    } else if (announces) {
        text_addf(notes, "New: %s\n", name.text);
    }
}

static void update_name(Course *course, uint32_t student, const Name *known, const Name *given,
                        Text *notes) {
    if (!names_are_alike(without_number(*known).text, without_number(*given).text)) {
        Name name = free_name(course, given);
        text_addf(notes, "Renamed: %s is now %s.\n", known->text, name.text);
        database_run(course->file, "UPDATE entrants SET name = ? WHERE id = ?", "ti", name.text,
                     (int64_t)student);
    }
}

static bool update_student(Course *course, const CourseStudent *student, const RosterRow *known,
                           const RosterRow *row, Text *notes, Error *error) {
    if (student->is_dropped) {
        text_addf(notes, "Still dropped: %s. To bring them back, name them with --student.\n",
                  known->name.text);
    }
    update_name(course, student->id, &known->name, &row->name, notes);
    return details_merge(course, student->id, known, row, error);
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
            ok = update_student(course, &known.items[found[i]], &known.roster.rows[found[i]], row,
                                notes, error);
        }
        ok = ok && check_size(course, error);
    }
    students_free(&known);
    return database_end(course->file, ok, error);
}

static bool replace_details(Course *course, uint32_t student, const Name *name,
                            const Roster *roster, Text *notes, Error *error) {
    if (roster->count != 1) {
        return refuse(error, "with --student, the roster must have only that student's line");
    }
    if (!check_row(roster->rows, error)) {
        return false;
    }
    text_addf(notes, "Replaced the details of %s.\n", name->text);
    update_name(course, student, name, &roster->rows->name, notes);
    details_save(course, student, roster->rows);
    return true;
}

bool student_enrol(Course *course, const char *typed, const Roster *roster, Text *notes,
                   Error *error) {
    Students known = {0};
    size_t index = 0;
    database_begin(course->file, WRITING);
    bool ok = students_load(course, &known, error) && students_find(&known, typed, &index, error);
    if (ok && known.items[index].is_dropped) {
        text_addf(notes, "Back in the course: %s\n", known.roster.rows[index].name.text);
        database_run(course->file, "UPDATE entrants SET is_dropped = 0 WHERE id = ?", "i",
                     (int64_t)known.items[index].id);
    }
    ok = ok && check_size(course, error) &&
         (!roster || replace_details(course, known.items[index].id, &known.roster.rows[index].name,
                                     roster, notes, error));
    students_free(&known);
    return database_end(course->file, ok, error);
}
