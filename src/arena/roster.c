#include "arena/roster.h"

#include "arena/csv.h"
#include "arena/entrants.h"
#include "support/list.h"

#include <string.h>

typedef struct {
    char separator;
    unsigned name;
    unsigned command;
    unsigned header_line; /* 0 without a header. Titles above it are passed over. */
    unsigned width;
    unsigned full_rows; /* Those of two cells or more. */
} Layout;

static const char *const name_titles[] = {
    "name",         "display name", "display_name", "displayname", "bot name", "student",
    "student name", "team",         "player",       "bot",         NULL};
static const char *const command_titles[] = {"command", "command line", "bot command", "cmd",
                                             "program", "bot",          NULL};

/* The column with the earliest of these titles, other than `taken`; or MAX_COLUMNS. */
static unsigned find_column(const CsvReader *row, const char *const *titles, unsigned taken) {
    for (; *titles; titles++) {
        for (unsigned column = 0; column < row->count; column++) {
            if (column != taken && span_is(span_of(text_string(&row->cells[column])), *titles)) {
                return column;
            }
        }
    }
    return MAX_COLUMNS;
}

static Layout try_separator(Span text, char separator) {
    Layout layout = {.separator = separator, .name = 0, .command = 1, .width = 2};
    CsvReader reader = {.rest = text, .separator = separator};
    Error ignored;
    while (layout.header_line == 0 && reader.rest.length > 0 && csv_read_row(&reader, &ignored)) {
        unsigned command = find_column(&reader, command_titles, MAX_COLUMNS);
        unsigned name = find_column(&reader, name_titles, command);
        if (command < MAX_COLUMNS && name < MAX_COLUMNS) {
            layout = (Layout){separator, name, command, reader.line, reader.count, 0};
        }
        layout.full_rows += reader.count >= 2;
    }
    /* A row too wide to read is the surest sign of all, and deserves its own error. */
    layout.full_rows += reader.count == MAX_COLUMNS ? MAX_BOTS : 0;
    csv_reader_free(&reader);
    return layout;
}

/* The separator is the one that shows a header, or else the one that splits the most rows. */
static Layout find_layout(Span text) {
    Layout best = try_separator(text, '\t');
    for (const char *separator = ";,|"; *separator && best.header_line == 0; separator++) {
        Layout layout = try_separator(text, *separator);
        best = layout.header_line > 0 || layout.full_rows > best.full_rows ? layout : best;
    }
    return best;
}

static bool is_remark(const CsvReader *row) {
    const char *first = text_string(&row->cells[0]);
    return row->count == 0 ||
           (row->count == 1 && (first[0] == '#' || strncmp(first, "sep=", 4) == 0));
}

static bool enter_row(const CsvReader *row, const Layout *layout, Tournament *tournament,
                      Error *error) {
    if (row->count > layout->width) {
        return refuse(error,
                      "expected %u columns, found %u: quote a cell that has a separator in it, or "
                      "title the columns 'name' and 'command'",
                      layout->width, row->count);
    }
    if (row->count <= layout->command || row->count <= layout->name) {
        return refuse(error, "expected a name and a command, found only '%.60s'",
                      text_string(&row->cells[row->count - 1]));
    }
    return add_entrant(tournament, text_string(&row->cells[layout->name]),
                       text_string(&row->cells[layout->command]), error);
}

bool roster_read(Span text, Tournament *tournament, Error *error) {
    if (memchr(text.start, '\0', text.length)) {
        return refuse(error, "this is not a text file: save the roster as CSV");
    }
    Layout layout = find_layout(text);
    CsvReader reader = {.rest = text, .separator = layout.separator};
    unsigned before = tournament->entrant_count;
    bool ok = true;
    while (ok && reader.rest.length > 0) {
        ok = (csv_read_row(&reader, error) &&
              (reader.line <= layout.header_line || is_remark(&reader) ||
               enter_row(&reader, &layout, tournament, error))) ||
             fail_within(error, "line %u", reader.line);
    }
    csv_reader_free(&reader);
    if (!ok && error->kind == ERROR_USAGE) {
        error->kind = ERROR_REFUSED; /* The fault is in the file, and not in the command line. */
    }
    return ok && (tournament->entrant_count > before ||
                  refuse(error, "it lists no bots: give a name and a command on each line"));
}
