#include "course/students.h"

#include "roster/identity.h"
#include "store/tournament.h"
#include "support/list.h"

#include <stdlib.h>
#include <string.h>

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

/* From the weakest to the surest. */
typedef enum { SOMEONE_ELSE, PERHAPS, BY_NAME, BY_IDENTITY } Recognition;

typedef struct {
    const RosterRow *row;
    Text identity;
} Candidate;

static Recognition recognise(const Candidate *known, const Candidate *given) {
    const StudentId *ids[] = {&known->row->id, &given->row->id};
    /* Moodle's numbers are left out, since each assignment has new ones. */
    if (ids[0]->platform == CANVAS && ids[1]->platform == CANVAS) {
        return is_same_student(ids[0], ids[1]) ? BY_IDENTITY : SOMEONE_ELSE;
    }
    Sameness sameness = compare_identities(&known->identity, &given->identity);
    if (sameness == SAME_STUDENT || sameness == OTHER_STUDENT) {
        return sameness == SAME_STUDENT ? BY_IDENTITY : SOMEONE_ELSE;
    }
    bool has_name = names_match(known->row->name.text, given->row->name.text) ||
                    names_match(without_number(known->row->name).text, given->row->name.text);
    if (sameness == PARTLY_SAME) {
        return has_name ? BY_IDENTITY : PERHAPS;
    }
    return has_name ? BY_NAME : SOMEONE_ELSE;
}

static bool recognise_row(const Candidate *known, size_t count, const RosterRow *row, int *found,
                          Error *error) {
    Candidate given = {row, {0}};
    write_identity(text_string(&row->details), &given.identity);
    Recognition best = SOMEONE_ELSE;
    unsigned equals = 0;
    *found = NOBODY;
    for (size_t i = 0; i < count; i++) {
        Recognition each = recognise(&known[i], &given);
        equals = each > best ? 1 : equals + (each == best);
        *found = each > best ? (int)i : *found;
        best = each > best ? each : best;
    }
    text_free(&given.identity);
    return best == SOMEONE_ELSE || (best != PERHAPS && equals == 1) ||
           refuse(error,
                  "line %u: it is not clear whether %s is the course's %s. Give both rosters a "
                  "column with an id or an email address, and make it agree",
                  row->line, row->name.text, known[*found].row->name.text);
}

static bool check_not_twice(const Students *students, const Roster *roster, const int *found,
                            size_t row, Error *error) {
    for (size_t earlier = 0; found[row] != NOBODY && earlier < row; earlier++) {
        if (found[earlier] == found[row]) {
            return refuse(error, "lines %u and %u could both be the course's %s",
                          roster->rows[earlier].line, roster->rows[row].line,
                          students->roster.rows[found[row]].name.text);
        }
    }
    return true;
}

bool students_recognise(const Students *students, const Roster *roster, int *found, Error *error) {
    size_t count = students->roster.count;
    Candidate *known = calloc(count + 1, sizeof *known);
    bool ok = known || fail_no_memory(error);
    for (size_t i = 0; ok && i < count; i++) {
        known[i].row = &students->roster.rows[i];
        write_identity(text_string(&known[i].row->details), &known[i].identity);
    }
    for (size_t row = 0; ok && row < roster->count; row++) {
        ok = recognise_row(known, count, &roster->rows[row], &found[row], error) &&
             check_not_twice(students, roster, found, row, error);
    }
    for (size_t i = 0; known && i < count; i++) {
        text_free(&known[i].identity);
    }
    free(known);
    return ok;
}

static bool has_identity(const RosterRow *row, const char *typed) {
    Text identity = {0};
    write_identity(text_string(&row->details), &identity);
    bool found = false;
    for (Span rest = span_of(text_string(&identity)); !found && rest.length > 0;) {
        Span line = span_next_line(&rest);
        size_t title = strcspn(line.start, "=") + 1;
        found =
            title <= line.length && span_is((Span){line.start + title, line.length - title}, typed);
    }
    text_free(&identity);
    return found;
}

static bool is_called(const Students *students, size_t index, const char *name) {
    const RosterRow *row = &students->roster.rows[index];
    return names_match(row->name.text, name) || names_match(without_number(row->name).text, name) ||
           names_match(students->items[index].nickname.text, name) || has_identity(row, name);
}

bool students_find(const Students *students, const char *typed, size_t *index, Error *error) {
    Name name;
    if (!name_tidy(typed, MAX_NAME_CHARACTERS, &name, error)) {
        return false;
    }
    unsigned count = 0;
    for (size_t i = 0; i < students->roster.count; i++) {
        if (!students->items[i].is_dropped && is_called(students, i, name.text)) {
            *index = i;
            count++;
        }
    }
    if (count > 1) {
        return refuse(error,
                      "%u students are called '%s'. Give an email address, an id or a nickname, "
                      "which 'course status' shows",
                      count, name.text);
    }
    return count == 1 ||
           refuse(error, "no student is called '%s': 'course status' lists them", name.text);
}

bool student_drop(Course *course, uint32_t student, Error *error) {
    database_begin(course->file, WRITING);
    database_run(course->file, "UPDATE entrants SET is_dropped = 1 WHERE id = ?", "i",
                 (int64_t)student);
    return database_end(course->file, true, error);
}
