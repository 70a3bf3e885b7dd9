#include "report/grades.h"

#include "report/sentences.h"
#include "roster/csv.h"

#include <jansson.h>

static const char *const own_titles[] = {"rank",     "name",     "bot", "wins",
                                         "losses",   "forfeits", "elo", "elo_low",
                                         "elo_high", "left_out", NULL};

/* These come after the roster's columns, so that a spreadsheet that was built on an earlier
 * release's gradebook finds every column in its old place. */
static const char *const last_titles[] = {"file_run", "bot_version", "bot_warning", NULL};

typedef struct {
    const TournamentResults *results;
    bool has_level[TOP_LEVEL * TENTHS + 1];
    /* The roster's titles, as the keys of a JSON object, which keeps their order. */
    json_t *titles;
    json_t *cells; /* For each entrant, an object by those titles. */
} Sheet;

/* A roster's column keeps its title, unless that is empty or another column has it already. */
static void add_cell(json_t *cells, const json_t *pair, size_t column) {
    const char *title = json_string_value(json_array_get(pair, 0));
    Text unique = {0};
    if (!title || !title[0] || json_object_get(cells, title)) {
        text_addf(&unique, "%s (%zu)", title && title[0] ? title : "untitled", column + 1);
    } else {
        bool is_ours =
            span_is_any(span_of(title), own_titles) || span_is_any(span_of(title), last_titles);
        text_addf(&unique, "%s%s", is_ours ? "roster " : "", title);
    }
    json_object_set(cells, text_string(&unique), json_array_get(pair, 1));
    text_free(&unique);
}

static void gather_columns(Sheet *sheet) {
    const Tournament *tournament = &sheet->results->tournament;
    for (unsigned entrant = 0; entrant < tournament->entrant_count; entrant++) {
        json_t *pairs = json_loads(text_string(&tournament->entrants[entrant].details), 0, NULL);
        json_t *cells = json_object();
        for (size_t column = 0; column < json_array_size(pairs) && column < MAX_COLUMNS; column++) {
            add_cell(cells, json_array_get(pairs, column), column);
        }
        json_object_update(sheet->titles, cells);
        json_array_append_new(sheet->cells, cells);
        json_decref(pairs);
        sheet->has_level[level_of_entrant(tournament, entrant).tenths] = true;
    }
    sheet->has_level[0] = false;
}

static void write_cell(const char *text, Text *csv) {
    text_add(csv, ",");
    if (text && text[0]) {
        csv_write_text(csv, text);
    }
}

static void write_header(const Sheet *sheet, Text *csv) {
    for (const char *const *title = own_titles; *title; title++) {
        text_addf(csv, "%s%s", title == own_titles ? "" : ",", *title);
    }
    for (Level level = {0}; level.tenths <= TOP_LEVEL * TENTHS; level.tenths++) {
        if (sheet->has_level[level.tenths]) {
            text_addf(csv, ",percent_against_level_%s", LEVEL_NAME(level));
        }
    }
    for (void *entry = json_object_iter(sheet->titles); entry;
         entry = json_object_iter_next(sheet->titles, entry)) {
        write_cell(json_object_iter_key(entry), csv);
    }
    for (const char *const *title = last_titles; *title; title++) {
        text_addf(csv, ",%s", *title);
    }
    text_add(csv, "\r\n");
}

static void write_last_cells(const TournamentResults *results, unsigned entrant, Text *csv) {
    const Tournament *tournament = &results->tournament;
    const Version *version = graded_version(tournament, entrant);
    unsigned number = version_number(tournament, version);
    Text warnings = {0};
    write_warnings(results, entrant, &warnings);
    write_cell(text_string(&version->entry), csv);
    text_add(csv, ",");
    if (number > 0) {
        text_add_number(csv, number);
    }
    write_cell(text_string(&warnings), csv);
    text_fail(csv, warnings.status);
    text_free(&warnings);
}

/* `row` is null for one that was left out. */
static void write_row(const Sheet *sheet, unsigned bot, const Standing *row, Text *csv) {
    const Tournament *tournament = &sheet->results->tournament;
    const Version *version = graded_version(tournament, bot);
    if (row) {
        text_add_number(csv, row->rank);
    }
    write_cell(tournament->entrants[bot].name.text, csv);
    write_cell(text_string(&version->source), csv);
    if (row) {
        text_addf(csv, ",%u,%u,%u,%d,%d,%d", row->wins, row->losses, row->forfeits, row->elo,
                  row->elo_low, row->elo_high);
    } else {
        text_add(csv, ",,,,,,");
    }
    write_cell(version->fault.words, csv);
    for (unsigned tenths = 0; tenths <= TOP_LEVEL * TENTHS; tenths++) {
        if (sheet->has_level[tenths]) {
            text_add(csv, ",");
            double percent = 0;
            if (percent_against_level(sheet->results, bot, (Level){tenths}, &percent)) {
                text_addf(csv, "%.4g", percent);
            }
        }
    }
    for (void *entry = json_object_iter(sheet->titles); entry;
         entry = json_object_iter_next(sheet->titles, entry)) {
        write_cell(json_string_value(json_object_get(json_array_get(sheet->cells, bot),
                                                     json_object_iter_key(entry))),
                   csv);
    }
    write_last_cells(sheet->results, bot, csv);
    text_add(csv, "\r\n");
}

void write_grades(const TournamentResults *results, Text *csv) {
    const Tournament *tournament = &results->tournament;
    Sheet sheet = {.results = results, .titles = json_object(), .cells = json_array()};
    gather_columns(&sheet);
    if (!sheet.titles || json_array_size(sheet.cells) != tournament->entrant_count) {
        text_fail(csv, UB_NO_MEMORY);
    }
    write_header(&sheet, csv);
    for (const Standing *row = results->standings.rows;
         row < results->standings.rows + results->standings.count; row++) {
        write_row(&sheet, row->entrant, row, csv);
    }
    for (unsigned bot = 0; bot < tournament->entrant_count; bot++) {
        if (!takes_part(tournament, bot)) {
            write_row(&sheet, bot, NULL, csv);
        }
    }
    json_decref(sheet.titles);
    json_decref(sheet.cells);
}
