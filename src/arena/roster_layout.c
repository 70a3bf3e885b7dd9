#include "arena/roster_layout.h"

#include "store/tournament.h"

#include <string.h>

/* In lower case, without the gaps between words. */
static const char *const name_titles[] = {"name",        "displayname", "botname", "student",
                                          "studentname", "team",        "player",  "bot",
                                          "fullname",    NULL};
static const char *const first_name_titles[] = {"firstname", "givenname", "forename", "first",
                                                NULL};
static const char *const last_name_titles[] = {"lastname", "surname", "familyname", "last", NULL};
static const char *const command_titles[] = {"command", "commandline", "botcommand", "cmd", NULL};
/* In a class list that comes with submissions, these hold a course of study and a bot's name. */
static const char *const loose_command_titles[] = {"program", "bot", NULL};
static const char *const folder_titles[] = {"folder", NULL};

static bool is_title(const char *cell, const char *title) {
    for (; *cell; cell++) {
        if (!strchr(" _-", *cell) && ascii_lower(*cell) != *title++) {
            return false;
        }
    }
    return !*title;
}

/* The column with the earliest of these titles, other than `taken`. */
static unsigned find_column(const CsvReader *row, const char *const *titles, unsigned taken) {
    for (; *titles; titles++) {
        for (unsigned column = 0; column < row->count; column++) {
            if (column != taken && is_title(csv_cell(row, column), *titles)) {
                return column;
            }
        }
    }
    return NO_COLUMN;
}

/* Leaves the layout as it is unless the row is a header. */
static void try_header(const CsvReader *row, bool has_submissions, Layout *layout) {
    unsigned command = find_column(row, command_titles, NO_COLUMN);
    if (command == NO_COLUMN && !has_submissions) {
        command = find_column(row, loose_command_titles, NO_COLUMN);
    }
    Layout found = {.separator = row->separator,
                    .name = find_column(row, name_titles, command),
                    .first_name = find_column(row, first_name_titles, NO_COLUMN),
                    .last_name = find_column(row, last_name_titles, NO_COLUMN),
                    .command = command,
                    .folder = find_column(row, folder_titles, NO_COLUMN),
                    .header_line = row->line,
                    .width = row->count};
    bool has_names =
        found.name != NO_COLUMN || found.first_name != NO_COLUMN || found.last_name != NO_COLUMN;
    if (has_names && (has_submissions || command != NO_COLUMN || found.folder != NO_COLUMN)) {
        *layout = found;
    }
}

/* Returns how many rows it splits, up to any header. */
static unsigned try_separator(Span text, char separator, bool has_submissions, Layout *layout) {
    *layout = (Layout){separator, 0, NO_COLUMN, NO_COLUMN, 1, NO_COLUMN, 0, 2};
    CsvReader reader = {.rest = text, .separator = separator};
    Error ignored;
    unsigned full_rows = 0;
    while (layout->header_line == 0 && reader.rest.length > 0 && csv_read_row(&reader, &ignored)) {
        try_header(&reader, has_submissions, layout);
        full_rows += reader.count >= 2;
    }
    /* A row too wide to read is the surest sign of all, and deserves its own error. */
    full_rows += reader.count == MAX_COLUMNS ? MAX_BOTS : 0;
    csv_reader_free(&reader);
    return full_rows;
}

/* The separator is the one that shows a header, or else the one that splits the most rows. */
Layout find_layout(Span text, bool has_submissions) {
    Layout best;
    unsigned most = try_separator(text, '\t', has_submissions, &best);
    for (const char *separator = ";,|"; *separator && best.header_line == 0; separator++) {
        Layout layout;
        unsigned full_rows = try_separator(text, *separator, has_submissions, &layout);
        if (layout.header_line > 0 || full_rows > most) {
            best = layout;
            most = full_rows;
        }
    }
    return best;
}
