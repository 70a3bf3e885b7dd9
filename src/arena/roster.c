#include "arena/roster.h"

#include "arena/claims.h"
#include "arena/entrants.h"
#include "arena/roster_layout.h"
#include "support/utf8.h"
#include "json/writer.h"

#include <string.h>
#include <unistd.h>

typedef struct {
    Plan *plan;
    Layout layout;
    CsvReader header;
    CsvReader row;
} Roster;

static bool is_remark(const CsvReader *row) {
    const char *first = csv_cell(row, 0);
    return row->count == 0 ||
           (row->count == 1 && (first[0] == '#' || strncmp(first, "sep=", 4) == 0));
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

static bool keep_details(const Roster *roster, Entrant *entrant, Error *error) {
    const Layout *layout = &roster->layout;
    JsonWriter json = array_writer(COMPACT);
    for (unsigned column = 0; column < roster->header.count; column++) {
        if (column != layout->name && column != layout->command && column != layout->folder) {
            put_array(&json, NULL);
            put_cell(&json, csv_cell(&roster->header, column));
            put_cell(&json, csv_cell(&roster->row, column));
            put_end(&json);
        }
    }
    Text text = writer_finish(&json);
    return succeeded(text_finish(&text, &entrant->details), error);
}

/* It is looked for among the submissions first. */
static bool enter_folder(Plan *plan, const char *name, const char *folder, const char *command,
                         Error *error) {
    Submissions *submissions = &plan->submissions;
    Text path = {0};
    if (submissions->folder) {
        text_addf(&path, "%s/%s", submissions->folder, folder);
    }
    const char *found = access(text_string(&path), F_OK) == 0 ? path.data : folder;
    int listed = submission_at(submissions, found);
    bool is_listed =
        listed != NOBODY && entrant_of_submission(&plan->tournament, (unsigned)listed) == NOBODY;
    unsigned source = is_listed ? (unsigned)listed : submissions->count;
    bool ok = (!command[0] || words_split(&(Words){0}, command, error)) &&
              (is_listed || submissions_add(submissions, found, error));
    if (ok) {
        text_add(&submissions->items[source].run, command);
    }
    text_free(&path);
    return ok && add_submission(plan, source, name, error);
}

static bool enter_named(const Roster *roster, const char *name, Error *error) {
    Plan *plan = roster->plan;
    const char *command = csv_cell(&roster->row, roster->layout.command);
    const char *folder = csv_cell(&roster->row, roster->layout.folder);
    bool has_none = strcmp(folder, "-") == 0;
    int source = NOBODY;
    if (folder[0] && !has_none && !names_computer(command)) {
        return enter_folder(plan, name, folder, command, error);
    }
    if (!command[0] && !has_none && !find_claimed(plan, name, &roster->row, &source, error)) {
        return false;
    }
    return source == NOBODY ? add_entrant(&plan->tournament, name, command, error)
                            : add_submission(plan, (unsigned)source, name, error);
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

static bool enter_row(const Roster *roster, Error *error) {
    const Layout *layout = &roster->layout;
    const CsvReader *row = &roster->row;
    Tournament *tournament = &roster->plan->tournament;
    Text name = {0};
    text_add(&name, csv_cell(row, layout->name));
    if (name.length == 0) {
        text_addf(&name, "%s %s", csv_cell(row, layout->first_name),
                  csv_cell(row, layout->last_name));
    }
    bool ok = check_width(row, layout, error) &&
              name_tidy(text_string(&name), MAX_NAME_CHARACTERS, &(Name){0}, error) &&
              enter_named(roster, name.data, error) &&
              keep_details(roster, &tournament->entrants[tournament->entrant_count - 1], error);
    text_free(&name);
    return ok;
}

static bool read_rows(Roster *roster, Error *error) {
    bool ok = true;
    while (ok && roster->header.line < roster->layout.header_line) {
        ok = csv_read_row(&roster->header, error);
    }
    for (CsvReader *row = &roster->row; ok && row->rest.length > 0;) {
        ok = (csv_read_row(row, error) && (row->line <= roster->layout.header_line ||
                                           is_remark(row) || enter_row(roster, error))) ||
             fail_within(error, "line %u", row->line);
    }
    return ok;
}

bool roster_read(Span text, Plan *plan, Error *error) {
    if (memchr(text.start, '\0', text.length)) {
        return refuse(error, "this is not a text file: save the roster as CSV");
    }
    Roster roster = {.plan = plan, .layout = find_layout(text, plan->submissions.listed > 0)};
    roster.header = roster.row = (CsvReader){.rest = text, .separator = roster.layout.separator};
    unsigned before = plan->tournament.entrant_count;
    bool ok = read_rows(&roster, error);
    csv_reader_free(&roster.header);
    csv_reader_free(&roster.row);
    if (!ok && error->kind == ERROR_USAGE) {
        error->kind = ERROR_REFUSED; /* The fault is in the file, and not in the command line. */
    }
    return ok && (plan->tournament.entrant_count > before ||
                  refuse(error, "it lists no bots: give a name and a command on each line"));
}
