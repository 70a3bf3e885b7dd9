#include "course/gradebook.h"

#include "course/deadlines.h"
#include "course/name_columns.h"
#include "course/same_files.h"
#include "roster/csv.h"

typedef struct {
    Course *course;
    Platform platform;
    Deadlines deadlines; /* Those that have passed. */
    Moment now;
    Text *csv;
    Text *notes;
    unsigned waiting[MAX_DEADLINES]; /* How many students have no marks yet. */
    unsigned warned[MAX_DEADLINES];
} Book;

static void add_cell(Text *csv, const char *text) {
    text_add(csv, ",");
    if (text[0]) {
        csv_write_text(csv, text);
    }
}

static void add_title(Text *csv, const Deadline *deadline, const char *what, const char *level) {
    char title[sizeof deadline->name + 64];
    JOIN_INTO(title, deadline->name.text, " ", what, level);
    add_cell(csv, title);
}

static void write_titles(const Book *book, const Deadline *deadline) {
    static const char *const titles[] = {"marks", "version", "file", "entry", "time", "late", NULL};
    const CourseSettings *settings = &book->course->settings;
    if (book->platform != NO_PLATFORM) {
        add_cell(book->csv, deadline->name.text);
        return;
    }
    for (const char *const *title = titles; *title; title++) {
        add_title(book->csv, deadline, *title, "");
    }
    for (unsigned i = 0; i < settings->level_count; i++) {
        add_title(book->csv, deadline, "wins against level ",
                  LEVEL_NAME(settings->levels[i].level));
    }
    add_title(book->csv, deadline, "warning", "");
}

static void add_sentence(Text *text, const char *sentence) {
    text_addf(text, "%s%s", text->length > 0 && sentence[0] ? " " : "", sentence);
}

/* The version's own cells go into `cells`, and what the teacher should check into `warning`. */
static void describe_version(Course *course, const Grade *grade, Text *cells, Text *warning) {
    enum { NUMBER, FILE_NAME, ENTRY, MOMENT, LATE, WARNINGS, REBUILD_FAULT };
    Database *file = course->file;
    sqlite3_stmt *row = database_query(file,
                                       "SELECT number, file_name, entry, moment, is_late, warnings,"
                                       " rebuild_fault FROM versions WHERE id = ?",
                                       "i", (int64_t)grade->version);
    if (!database_row(file, row)) {
        text_add(cells, ",,,,,");
        return;
    }
    text_addf(cells, ",%d", sqlite3_column_int(row, NUMBER));
    add_cell(cells, column_safe_text(file, row, FILE_NAME));
    add_cell(cells, column_safe_text(file, row, ENTRY));
    add_cell(cells, MOMENT_TEXT(column_number(row, MOMENT)));
    add_cell(cells, column_number(row, LATE) == 1 ? "late" : "");
    add_sentence(warning, column_safe_text(file, row, WARNINGS));
    if (column_text(row, REBUILD_FAULT)[0]) {
        add_sentence(warning, "It worked before, but now");
        add_sentence(warning, column_safe_text(file, row, REBUILD_FAULT));
    }
    Text sharers = {0};
    write_sharers(course, grade->version, grade->moment, &sharers);
    add_sentence(warning, text_string(&sharers));
    text_free(&sharers);
}

/* The student may think that their last upload is the one that counts. */
static void warn_of_broken_upload(Course *course, uint32_t student, Moment due, Text *warning) {
    sqlite3_stmt *row =
        database_query(course->file,
                       "SELECT number, fault FROM versions WHERE entrant = ? AND moment <= ?"
                       " ORDER BY number DESC LIMIT 1",
                       "ii", (int64_t)student, due);
    if (!database_row(course->file, row)) {
        add_sentence(warning, "Nothing was handed in.");
    } else if (column_text(row, 1)[0]) {
        add_sentence(warning, "The last upload,");
        text_addf(warning, " version %d, %s.", sqlite3_column_int(row, 0),
                  column_safe_text(course->file, row, 1));
    }
}

static void warn_of_forfeits(Course *course, const Grade *grade, Text *warning) {
    Text forfeits = {0};
    write_forfeits(course, grade->version, grade->id, &forfeits);
    add_sentence(warning, text_string(&forfeits));
    text_free(&forfeits);
}

/* This is a note and not a cell, since a deadline's cells never change. */
static void note_near_miss(const Book *book, const Deadline *deadline, uint32_t student,
                           Moment due) {
    enum { NEAR_MINUTES = 15 };
    Database *file = book->course->file;
    sqlite3_stmt *row = database_query(
        file,
        "SELECT name, number, (moment - ?2 + 999) / 1000"
        " FROM versions JOIN entrants ON entrants.id = entrant"
        " WHERE entrant = ?1 AND moment > ?2 AND moment < ?2 + ?3 AND status = 'working'"
        " ORDER BY number",
        "iii", (int64_t)student, due, (int64_t)NEAR_MINUTES * 60000);
    if (database_row(file, row)) {
        text_addf(book->notes, "Note: %s handed in version %d too late for %s, by %d s.\n",
                  column_safe_text(file, row, 0), sqlite3_column_int(row, 1), deadline->name.text,
                  sqlite3_column_int(row, 2));
    }
}

static void warn_of_stage(Course *course, uint32_t student, const Grade *grade, Text *warning) {
    if (grade->stage == NOT_DUE) {
        text_addf(warning, "Extended to %s.", MOMENT_TEXT(grade->moment));
    } else if (grade->stage == BEING_GRADED) {
        text_add(warning, "Not graded yet.");
    } else {
        warn_of_broken_upload(course, student, grade->moment, warning);
        warn_of_forfeits(course, grade, warning);
    }
}

/* Returns the marks. */
static uint32_t write_grade(Book *book, unsigned index, uint32_t student) {
    Course *course = book->course;
    Grade grade = grade_of(course, book->deadlines.items[index].id, student, book->now);
    bool is_graded = grade.stage == GRADED;
    Text cells = {0}, warning = {0};
    warn_of_stage(course, student, &grade, &warning);
    describe_version(course, &grade, &cells, &warning);
    note_near_miss(book, &book->deadlines.items[index], student, grade.moment);
    book->waiting[index] += !is_graded;
    book->warned[index] += is_graded && warning.length > 0;
    if (is_graded) {
        text_addf(book->csv, ",%u", grade.marks);
    } else {
        text_add(book->csv,
                 book->platform == MOODLE ? ",-" : ","); /* Moodle's sign for no grade. */
    }
    if (book->platform == NO_PLATFORM) {
        text_add(book->csv, text_string(&cells));
        for (unsigned i = 0; i < course->settings.level_count; i++) {
            text_addf(book->csv, is_graded && grade.version > 0 ? ",%u" : ",",
                      grade.scores.against[i].wins);
        }
        add_cell(book->csv, text_string(&warning));
    }
    text_fail(book->csv, cells.status != UB_OK ? cells.status : warning.status);
    text_free(&cells);
    text_free(&warning);
    return is_graded ? grade.marks : 0;
}

static void write_header(const Book *book, const NameColumns *columns) {
    write_name_titles(columns, book->csv);
    for (unsigned i = 0; i < book->deadlines.count; i++) {
        write_titles(book, &book->deadlines.items[i]);
    }
    text_add(book->csv, book->platform == NO_PLATFORM ? ",total\r\n" : "\r\n");
    if (book->platform == CANVAS) {
        text_add(book->csv, "Points Possible,,,,");
        for (unsigned i = 0; i < book->deadlines.count; i++) {
            text_addf(book->csv, ",%u", most_marks(&book->course->settings));
        }
        text_add(book->csv, "\r\n");
    }
}

static void write_rows(Book *book, const Students *students, const NameColumns *columns) {
    for (size_t row = 0; row < students->roster.count; row++) {
        if (students->items[row].is_dropped) {
            continue;
        }
        write_name_cells(columns, &students->roster.rows[row], book->csv);
        uint32_t total = 0;
        for (unsigned i = 0; i < book->deadlines.count; i++) {
            total += write_grade(book, i, students->items[row].id);
        }
        text_addf(book->csv, book->platform == NO_PLATFORM ? ",%u\r\n" : "\r\n", total);
    }
}

static void write_notes(const Book *book) {
    Text *notes = book->notes;
    for (unsigned i = 0; i < book->deadlines.count; i++) {
        const char *name = book->deadlines.items[i].name.text;
        if (book->waiting[i] > 0) {
            text_addf(notes,
                      "Warning: %s has no marks yet for %u student%s. They have an extension, or "
                      "'course serve' or 'course run' has still to play their games.\n",
                      name, book->waiting[i], plural(book->waiting[i]));
        }
        if (book->warned[i] > 0) {
            text_addf(notes, "Read the column '%s warning'%s, for %u student%s.\n", name,
                      book->platform == NO_PLATFORM ? "" : " of the gradebook without --for",
                      book->warned[i], plural(book->warned[i]));
        }
    }
    if (book->deadlines.count == 0) {
        text_add(
            notes,
            "Warning: no deadline has passed, so there are no marks. See 'course deadline'.\n");
    }
    if (book->platform == MOODLE && most_marks(&book->course->settings) > 100) {
        text_add(notes, "Warning: Moodle refuses marks above 100, unless its site allows more.\n");
    }
}

bool write_gradebook(Course *course, Platform platform, Text *csv, Text *notes, Error *error) {
    Book book = {
        .course = course, .platform = platform, .now = moment_now(), .csv = csv, .notes = notes};
    Students students = {0};
    NameColumns columns;
    database_begin(course->file, READING);
    deadlines_load(course, &book.deadlines);
    while (book.deadlines.count > 0 &&
           book.deadlines.items[book.deadlines.count - 1].moment > book.now) {
        book.deadlines.count--;
    }
    bool ok = students_load(course, &students, error) &&
              choose_name_columns(&students, platform, &columns, notes, error);
    if (ok) {
        write_header(&book, &columns);
        write_rows(&book, &students, &columns);
        write_notes(&book);
    }
    students_free(&students);
    return database_end(course->file, ok && succeeded(csv->status, error), error);
}
