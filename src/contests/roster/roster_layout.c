#include "roster/roster_layout.h"

#include "support/name.h"

#include "submissions/label.h"
#include <limits.h>

#include <stdlib.h>
#include <string.h>

/* In lower case, without the gaps between words. */
static const char *const name_titles[] = {
    "name",   "displayname", "botname",  "student",           "studentname", "team",
    "player", "bot",         "fullname", "vollständigername", NULL};
static const char *const first_name_titles[] = {"firstname", "givenname", "forename", "first",
                                                NULL};
static const char *const last_name_titles[] = {"lastname", "surname", "familyname", "last", NULL};
static const char *const command_titles[] = {"command", "commandline", "botcommand", "cmd", NULL};
/* These mean a command only without submissions. In a class list they hold a student's course of
 * study and the name of their bot. */
static const char *const loose_command_titles[] = {"program", "bot", NULL};
/* Every gradebook from Canvas has the first of these. */
static const char *const canvas_titles[] = {"sisloginid", "sisuserid", NULL};

#define ONE_TITLE(title) ((const char *const[]){title, NULL})

static bool is_title(const char *cell, const char *title) {
    for (; *cell; cell++) {
        if (!strchr(" _-", *cell) && ascii_lower(*cell) != *title++) {
            return false;
        }
    }
    return !*title;
}

/* The column with the earliest of these titles, other than `taken`. */
static unsigned find_column_except(const CsvReader *row, const char *const *titles,
                                   unsigned taken) {
    for (; *titles; titles++) {
        for (unsigned column = 0; column < row->count; column++) {
            if (column != taken && is_title(csv_cell(row, column), *titles)) {
                return column;
            }
        }
    }
    return NO_COLUMN;
}

static unsigned find_column(const CsvReader *row, const char *const *titles) {
    return find_column_except(row, titles, NO_COLUMN);
}

/* The column with a heading that the user typed, ignoring case, accents and punctuation. */
static unsigned find_typed_column(const CsvReader *row, Span typed) {
    Text wanted = {0};
    write_plain_words(typed, &wanted);
    unsigned found = NO_COLUMN;
    for (unsigned column = 0; wanted.length > 0 && found == NO_COLUMN && column < row->count;
         column++) {
        Text heading = {0};
        write_plain_words(span_of(csv_cell(row, column)), &heading);
        found = strcmp(text_string(&heading), wanted.data) == 0 ? column : NO_COLUMN;
        text_free(&heading);
    }
    text_free(&wanted);
    return found;
}

static void find_typed_names(const CsvReader *row, const char *typed, Layout *layout) {
    Span two[2];
    layout->name = find_typed_column(row, span_of(typed));
    if (layout->name == NO_COLUMN && span_split(span_of(typed), ',', two, 2) == 2 &&
        find_typed_column(row, two[0]) != NO_COLUMN &&
        find_typed_column(row, two[1]) != NO_COLUMN) {
        layout->first_name = find_typed_column(row, two[0]);
        layout->last_name = find_typed_column(row, two[1]);
    }
}

static bool has_names(const Layout *layout) {
    return layout->name != NO_COLUMN || layout->first_name != NO_COLUMN ||
           layout->last_name != NO_COLUMN;
}

static void find_usual_names(const CsvReader *row, Layout *layout) {
    layout->name = find_column_except(row, name_titles, layout->command);
    layout->first_name = find_column(row, first_name_titles);
    layout->last_name = find_column(row, last_name_titles);
    /* Beside the German "Vorname", a column "Name" holds only the last name. */
    unsigned german = find_column(row, ONE_TITLE("vorname"));
    if (german != NO_COLUMN && layout->name != NO_COLUMN &&
        layout->name == find_column(row, ONE_TITLE("name"))) {
        layout->first_name = german;
        layout->last_name = layout->name;
        layout->name = NO_COLUMN;
    }
}

/* If the teacher has cut Canvas's other columns, its row "Points Possible" still shows it. */
static bool is_from_canvas(const CsvReader *header) {
    static const char row_title[] = "Points Possible";
    return find_column(header, canvas_titles) != NO_COLUMN ||
           memmem(header->rest.start, header->rest.length, row_title, strlen(row_title));
}

static Layout headless_layout(char separator) {
    return (Layout){.separator = separator,
                    .width = 2,
                    .name = 0,
                    .first_name = NO_COLUMN,
                    .last_name = NO_COLUMN,
                    .command = 1,
                    .folder = NO_COLUMN,
                    .canvas_id = NO_COLUMN,
                    .identifier = NO_COLUMN,
                    .group = NO_COLUMN};
}

/* The titles are in the site's language, so the worksheet is known by the cells below them. */
static void find_moodle_columns(const CsvReader *header, Layout *layout) {
    CsvReader *next = calloc(1, sizeof *next);
    if (!next) {
        return;
    }
    next->rest = header->rest;
    next->separator = header->separator;
    Error ignored;
    bool has_row = next->rest.length > 0 && csv_read_row(next, &ignored);
    bool is_header = read_participant(csv_cell(header, 0)).platform == NO_PLATFORM;
    for (unsigned column = 0;
         has_row && is_header && column < next->count && column < header->count; column++) {
        if (read_participant(csv_cell(next, column)).platform == MOODLE) {
            layout->identifier = column;
            layout->group = find_column(header, (const char *const[]){"group", "gruppe", NULL});
            break;
        }
    }
    csv_reader_free(next);
    free(next);
}

/* Leaves the layout as it is unless the row is a header. */
static void try_header(const CsvReader *row, RosterOptions options, Layout *layout) {
    Layout found = headless_layout(row->separator);
    found.command = find_column(row, command_titles);
    if (found.command == NO_COLUMN && !options.has_submissions) {
        found.command = find_column(row, loose_command_titles);
    }
    found.folder = find_column(row, ONE_TITLE("folder"));
    if (!options.has_submissions && found.command == NO_COLUMN && found.folder == NO_COLUMN) {
        return;
    }
    find_moodle_columns(row, &found);
    if (options.name_column) {
        find_typed_names(row, options.name_column, &found);
    } else {
        find_usual_names(row, &found);
        /* Under blind marking, Moodle's worksheet has nothing else to call a student by. */
        found.name = has_names(&found) ? found.name : found.identifier;
    }
    if (has_names(&found)) {
        found.header_line = row->line;
        found.width = row->count;
        found.canvas_id = is_from_canvas(row) ? find_column(row, ONE_TITLE("id")) : NO_COLUMN;
        *layout = found;
    }
}

/* Returns how many rows this separator splits, up to any header. */
static unsigned try_separator(Span text, char separator, RosterOptions options, Layout *layout) {
    *layout = headless_layout(separator);
    CsvReader reader = {.rest = text, .separator = separator};
    Error ignored;
    unsigned split_rows = 0;
    while (layout->header_line == 0 && reader.rest.length > 0 && csv_read_row(&reader, &ignored)) {
        try_header(&reader, options, layout);
        split_rows += reader.count >= 2;
    }
    /* A row with too many columns must win, so that the user is told about that limit. */
    split_rows = reader.count == MAX_COLUMNS ? UINT_MAX : split_rows;
    csv_reader_free(&reader);
    return split_rows;
}

/* The separator is the one that shows a header, or else the one that splits the most rows. A typed
 * heading could match a whole unsplit line, so a header with more columns beats one with fewer. */
Layout find_layout(Span text, RosterOptions options) {
    Layout best;
    unsigned most = try_separator(text, '\t', options, &best);
    for (const char *separator = ";,|"; *separator; separator++) {
        Layout layout;
        unsigned split_rows = try_separator(text, *separator, options, &layout);
        bool is_better = best.header_line > 0 ? layout.header_line > 0 && layout.width > best.width
                                              : layout.header_line > 0 || split_rows > most;
        if (is_better) {
            best = layout;
            most = split_rows;
        }
    }
    return best;
}
