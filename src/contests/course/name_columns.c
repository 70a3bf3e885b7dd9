#include "course/name_columns.h"

#include "course/details.h"
#include "roster/csv.h"
#include "roster/identity.h"
#include "store/tournament.h"

#include <jansson.h>

/* Canvas's importer wants exactly these after the name, in this order. */
enum { CANVAS_ID, SIS_USER_ID, SIS_LOGIN_ID, SECTION, CANVAS_COLUMNS };
static const char *const canvas_titles[CANVAS_COLUMNS] = {"ID", "SIS User ID", "SIS Login ID",
                                                          "Section"};

static const char *part_of(const json_t *details, size_t column, size_t part) {
    const char *text = json_string_value(json_array_get(json_array_get(details, column), part));
    return text ? text : "";
}

/* Empty if the row has no such column. */
static Name cell_of(const RosterRow *row, const char *title) {
    Name cell = {""};
    json_t *details = json_loads(text_string(&row->details), 0, NULL);
    for (size_t column = json_array_size(details); column-- > 0;) {
        if (is_same_column(part_of(details, column, 0), title) && part_of(details, column, 1)[0]) {
            JOIN_INTO(cell.text, part_of(details, column, 1));
        }
    }
    json_decref(details);
    return cell;
}

static void add_title(NameColumns *columns, const char *title) {
    bool is_new = columns->count < MAX_NAME_COLUMNS && title[0];
    for (unsigned i = 0; is_new && i < columns->count; i++) {
        is_new = !is_same_column(columns->titles[i].text, title);
    }
    if (is_new) {
        JOIN_INTO(columns->titles[columns->count].text, title);
        columns->count++;
    }
}

static void add_identifying_titles(NameColumns *columns, const RosterRow *row) {
    json_t *details = json_loads(text_string(&row->details), 0, NULL);
    for (size_t column = 0; column < json_array_size(details); column++) {
        const char *cell = part_of(details, column, 1);
        /* Moodle's "Participant 123" means nothing outside its one assignment. */
        if (is_login(part_of(details, column, 0), cell) &&
            read_participant(cell).platform == NO_PLATFORM) {
            add_title(columns, part_of(details, column, 0));
        }
    }
    json_decref(details);
}

static bool is_filled(const Students *students, const char *title) {
    for (size_t i = 0; i < students->roster.count; i++) {
        if (!students->items[i].is_dropped && !cell_of(&students->roster.rows[i], title).text[0]) {
            return false;
        }
    }
    return true;
}

/* Where the chosen column is empty, Moodle skips the row, or in older versions gives its marks to
 * the student of the row before. */
static bool keep_filled_columns(const Students *students, NameColumns *columns, Error *error) {
    unsigned kept = 0;
    for (unsigned i = 0; i < columns->count; i++) {
        if (is_filled(students, columns->titles[i].text)) {
            columns->titles[kept++] = columns->titles[i];
        }
    }
    columns->count = kept;
    return kept > 0 ||
           refuse(error, "Moodle finds a student by an email address, an ID number or a "
                         "username, and the roster has no such column that is filled in "
                         "for everyone. Give 'course enrol' a roster that has one");
}

static bool has_canvas_id(const RosterRow *row) {
    return row->id.platform == CANVAS || cell_of(row, canvas_titles[SIS_USER_ID]).text[0] ||
           cell_of(row, canvas_titles[SIS_LOGIN_ID]).text[0];
}

static bool has_namesake(const Students *students, size_t index) {
    Name name = without_number(students->roster.rows[index].name);
    for (size_t i = 0; i < students->roster.count; i++) {
        if (i != index &&
            names_match(name.text, without_number(students->roster.rows[i].name).text)) {
            return true;
        }
    }
    return false;
}

/* Without an id, Canvas takes the first student who has that name. */
static bool check_canvas_ids(const Students *students, Text *notes, Error *error) {
    unsigned by_name = 0;
    for (size_t i = 0; i < students->roster.count; i++) {
        const RosterRow *row = &students->roster.rows[i];
        bool goes_by_name = !students->items[i].is_dropped && !has_canvas_id(row);
        if (goes_by_name && has_namesake(students, i)) {
            return refuse(error,
                          "Canvas could not tell the students called %s apart. Give 'course enrol' "
                          "Canvas's own gradebook as the roster",
                          without_number(row->name).text);
        }
        by_name += goes_by_name;
    }
    if (by_name > 0) {
        text_addf(notes, "Warning: %u student%s no Canvas id, so Canvas will go by the name.\n",
                  by_name, by_name == 1 ? " has" : "s have");
    }
    return true;
}

bool choose_name_columns(const Students *students, Platform platform, NameColumns *columns,
                         Text *notes, Error *error) {
    *columns = (NameColumns){.platform = platform};
    if (platform == CANVAS) {
        for (unsigned i = 0; i < CANVAS_COLUMNS; i++) {
            add_title(columns, canvas_titles[i]);
        }
        return check_canvas_ids(students, notes, error);
    }
    for (size_t i = 0; i < students->roster.count; i++) {
        add_identifying_titles(columns, &students->roster.rows[i]);
    }
    return platform == NO_PLATFORM || keep_filled_columns(students, columns, error);
}

void write_name_titles(const NameColumns *columns, Text *csv) {
    static const char *const first[] = {
        [NO_PLATFORM] = "name", [MOODLE] = "Full name", [CANVAS] = "Student"};
    text_add(csv, first[columns->platform]);
    for (unsigned i = 0; i < columns->count; i++) {
        text_add(csv, ",");
        csv_write_text(csv, columns->titles[i].text);
    }
}

void write_name_cells(const NameColumns *columns, const RosterRow *row, Text *csv) {
    csv_write_text(csv, columns->platform == NO_PLATFORM ? row->name.text
                                                         : without_number(row->name).text);
    for (unsigned i = 0; i < columns->count; i++) {
        Name cell = cell_of(row, columns->titles[i].text);
        /* Canvas would take a school's own number for one of its users' ids. */
        if (columns->platform == CANVAS && i == CANVAS_ID) {
            JOIN_INTO(cell.text, row->id.platform == CANVAS ? row->id.number : "");
        }
        text_add(csv, ",");
        if (cell.text[0]) {
            csv_write_text(csv, cell.text);
        }
    }
}
