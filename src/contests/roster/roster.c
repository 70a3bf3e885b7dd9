#include "roster/roster.h"

#include "match/seat.h"
#include "roster/identity.h"
#include "sandbox/command.h"
#include "support/list.h"
#include "support/utf8.h"
#include "system/tree.h"
#include "json/writer.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    RosterOptions options;
    Layout layout;
    CsvReader header;
    CsvReader row;
} Reader;

static bool is_remark(const CsvReader *row) {
    const char *first = csv_cell(row, 0);
    return row->count == 0 ||
           (row->count == 1 && (first[0] == '#' || strncmp(first, "sep=", 4) == 0));
}

/* Below its header Canvas has a row "Points Possible", and may have a nameless one that says which
 * grades are posted by hand. Neither has an id. Its "Student View" adds a test student. */
static bool is_canvas_extra(const Reader *reader) {
    const Layout *layout = &reader->layout;
    const char *name =
        csv_cell(&reader->row, layout->name != NO_COLUMN ? layout->name : layout->last_name);
    bool is_subheading = !csv_cell(&reader->row, layout->canvas_id)[0] &&
                         (!name[0] || span_is(span_of(name), "Points Possible"));
    return layout->canvas_id != NO_COLUMN && (is_subheading || strcmp(name, "Student, Test") == 0);
}

static void put_cell(JsonWriter *json, const char *cell) {
    Text safe = {0};
    for (; *cell; cell++) {
        text_add_bytes(&safe, strchr("\t\r\n", *cell) ? " " : cell, 1);
    }
    if (safe.data) {
        utf8_make_safe(safe.data);
    }
    text_fail(&json->text, safe.status);
    put_string(json, NULL, text_string(&safe));
    text_free(&safe);
}

static void write_details(const Reader *reader, Text *details) {
    const Layout *layout = &reader->layout;
    JsonWriter json = array_writer(COMPACT);
    for (unsigned column = 0; column < reader->header.count; column++) {
        bool is_name = column == layout->name && column != layout->identifier;
        if (!is_name && column != layout->command && column != layout->folder) {
            put_array(&json, NULL);
            put_cell(&json, csv_cell(&reader->header, column));
            put_cell(&json, csv_cell(&reader->row, column));
            put_end(&json);
        }
    }
    writer_finish_into(&json, details);
}

static const char *last_digits(const char *text) {
    const char *start = text + strlen(text);
    while (start > text && start[-1] >= '0' && start[-1] <= '9') {
        start--;
    }
    return start;
}

static StudentId read_student_id(const Reader *reader) {
    const char *canvas = csv_cell(&reader->row, reader->layout.canvas_id);
    if (!canvas[0] || last_digits(canvas) != canvas) {
        return read_participant(csv_cell(&reader->row, reader->layout.identifier));
    }
    StudentId id = {CANVAS, ""};
    JOIN_INTO(id.number, canvas);
    return id;
}

/* A short number outside a column of ids is probably a grade, and says nothing about whose file it
 * is.
 */
static void collect_clues(const Reader *reader, RosterRow *row) {
    for (unsigned column = 0; column < reader->row.count; column++) {
        const char *cell = csv_cell(&reader->row, column);
        const char *title = csv_cell(&reader->header, column);
        bool is_number = *last_digits(cell) && is_number_title(title);
        bool could_be_grade = strlen(cell) <= 3 && last_digits(cell) == cell;
        if (is_number || !could_be_grade) {
            text_addf(is_number || is_login(title, cell) ? &row->logins : &row->other_cells,
                      "%.*s\n", (int)strcspn(cell, "@\n"), cell);
        }
        if (is_number) {
            text_addf(&row->numbers, "%s\n", last_digits(cell));
        }
    }
}

static bool read_name(const Reader *reader, Name *name, Error *error) {
    const Layout *layout = &reader->layout;
    Text typed = {0};
    text_add(&typed, csv_cell(&reader->row, layout->name));
    if (typed.length == 0) {
        text_addf(&typed, "%s %s", csv_cell(&reader->row, layout->first_name),
                  csv_cell(&reader->row, layout->last_name));
    }
    bool ok = name_tidy(text_string(&typed), MAX_NAME_CHARACTERS, name, error);
    text_free(&typed);
    return ok;
}

/* Whether a cell is a level, or has the path of a file that is there. No surname is either. */
static bool is_plainly_a_bot(const char *cell) {
    Words words = {0};
    Error ignored;
    words_split(&words, cell, &ignored);
    for (size_t i = 0; i < words.count; i++) {
        if (strpbrk(words.words[i], "./") && is_ordinary_file(words.words[i])) {
            return true;
        }
    }
    return names_computer(cell);
}

/* Beside submissions, a roster with no header that we know is most likely a class list in another
 * language. Its second column must not be run. */
static bool check_not_a_class_list(const Reader *reader, Error *error) {
    const CsvReader *row = &reader->row;
    bool has_bot = row->width == 2 && (!csv_cell(row, 1)[0] || is_plainly_a_bot(csv_cell(row, 1)));
    if (reader->layout.header_line > 0 || !reader->options.has_submissions || has_bot) {
        return true;
    }
    return refuse(error,
                  "which column holds the students' names? No heading says so. Give it as "
                  "--name-column HEADING, or as --name-column FIRST,LAST if the name is in two "
                  "columns. This line starts with '%.40s'%s%.40s%s",
                  csv_cell(row, 0), row->count > 1 ? " and '" : "", csv_cell(row, 1),
                  row->count > 1 ? "'" : "");
}

static bool check_width(const CsvReader *row, const Layout *layout, Error *error) {
    if (row->count > layout->width) {
        return refuse(error,
                      "expected %u columns, found %u: quote a cell that has a separator in it, or "
                      "title the columns 'name' and 'command'",
                      layout->width, row->count);
    }
    return layout->header_line > 0 || row->width > 1 ||
           refuse(error, "expected a name and a command, found only '%.60s'", csv_cell(row, 0));
}

static bool add_row(const Reader *reader, Roster *roster, Error *error) {
    const Layout *layout = &reader->layout;
    Name name;
    if (!check_not_a_class_list(reader, error) || !check_width(&reader->row, layout, error) ||
        !read_name(reader, &name, error)) {
        return false;
    }
    if (roster->count == MAX_ROSTER_ROWS) {
        return refuse(error, "too many rows: the limit is %d", MAX_ROSTER_ROWS);
    }
    RosterRow *rows =
        list_reserve(roster->rows, &roster->capacity, roster->count + 1, sizeof *rows);
    if (!rows) {
        return fail_no_memory(error);
    }
    roster->rows = rows;
    RosterRow *row = &rows[roster->count++];
    *row = (RosterRow){.line = reader->row.line, .name = name, .id = read_student_id(reader)};
    text_add(&row->command, csv_cell(&reader->row, layout->command));
    text_add(&row->folder, csv_cell(&reader->row, layout->folder));
    text_add(&row->group, csv_cell(&reader->row, layout->group));
    collect_clues(reader, row);
    write_details(reader, &row->details);
    return succeeded(row->command.status, error) && succeeded(row->folder.status, error) &&
           succeeded(row->logins.status, error) && succeeded(row->numbers.status, error) &&
           succeeded(row->other_cells.status, error) && succeeded(row->details.status, error);
}

static bool read_row(Reader *reader, Roster *roster, Error *error) {
    if (!csv_read_row(&reader->row, error)) {
        return false;
    }
    bool is_student = reader->row.line > reader->layout.header_line && !is_remark(&reader->row) &&
                      !is_canvas_extra(reader);
    return !is_student || add_row(reader, roster, error);
}

static bool read_rows(Reader *reader, Roster *roster, Error *error) {
    if (reader->options.name_column && reader->layout.header_line == 0) {
        return refuse(error, "no header has the column '%.80s' that --name-column gives%s",
                      reader->options.name_column,
                      reader->options.has_submissions ? "" : ", beside 'command' or 'folder'");
    }
    while (reader->header.line < reader->layout.header_line) {
        if (!csv_read_row(&reader->header, error)) {
            return false;
        }
    }
    while (reader->row.rest.length > 0) {
        if (!read_row(reader, roster, error)) {
            return fail_within(error, "line %u", reader->row.line);
        }
    }
    return roster->count > 0 ||
           refuse(error, reader->options.has_submissions
                             ? "it lists no students"
                             : "it lists no bots: give a name and a command on each line");
}

bool roster_read(Span text, RosterOptions options, Roster *roster, Error *error) {
    if (memchr(text.start, '\0', text.length)) {
        return refuse(error, "this is not a text file: save the roster as CSV");
    }
    Reader reader = {.options = options, .layout = find_layout(text, options)};
    reader.header = reader.row = (CsvReader){.rest = text, .separator = reader.layout.separator};
    bool ok = read_rows(&reader, roster, error);
    csv_reader_free(&reader.header);
    csv_reader_free(&reader.row);
    return ok;
}

void roster_free(Roster *roster) {
    for (size_t i = 0; i < roster->count; i++) {
        RosterRow *row = &roster->rows[i];
        text_free(&row->command);
        text_free(&row->folder);
        text_free(&row->group);
        text_free(&row->logins);
        text_free(&row->numbers);
        text_free(&row->other_cells);
        text_free(&row->details);
    }
    free(roster->rows);
    *roster = (Roster){0};
}
