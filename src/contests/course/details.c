#include "course/details.h"

#include "roster/identity.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

void details_save(Course *course, uint32_t student, const RosterRow *row) {
    database_run(course->file,
                 "UPDATE entrants SET platform = ?, platform_id = ?, group_name = ?, logins = ?,"
                 " other_cells = ?, numbers = ?, details = ? WHERE id = ?",
                 "itttttti", (int64_t)row->id.platform, row->id.number, text_string(&row->group),
                 text_string(&row->logins), text_string(&row->other_cells),
                 text_string(&row->numbers), text_string(&row->details), (int64_t)student);
}

bool is_same_column(const char *left, const char *right) {
    return names_match(left, right) || (is_email_title(left) && is_email_title(right));
}

enum { TITLE, VALUE };

static const char *part_of(const json_t *cells, size_t column, size_t part) {
    const char *text = json_string_value(json_array_get(json_array_get(cells, column), part));
    return text ? text : "";
}

static bool has_column(const json_t *cells, const char *title) {
    for (size_t column = 0; column < json_array_size(cells); column++) {
        if (is_same_column(part_of(cells, column, TITLE), title) &&
            part_of(cells, column, VALUE)[0]) {
            return true;
        }
    }
    return false;
}

static void merge_cells(const Text *known, const Text *given, Text *merged) {
    json_t *old = json_loads(text_string(known), 0, NULL);
    json_t *cells = json_loads(given->length > 0 ? given->data : "[]", 0, NULL);
    for (size_t column = 0; column < json_array_size(old); column++) {
        if (part_of(old, column, VALUE)[0] && !has_column(cells, part_of(old, column, TITLE))) {
            json_array_append(cells, json_array_get(old, column));
        }
    }
    char *json = json_dumps(cells, JSON_COMPACT);
    text_add(merged, json ? json : "");
    text_fail(merged, json ? UB_OK : UB_NO_MEMORY);
    free(json);
    json_decref(cells);
    json_decref(old);
}

static bool has_line(const Text *lines, Span wanted) {
    for (Span rest = span_of(text_string(lines)); rest.length > 0;) {
        Span line = span_next_line(&rest);
        if (line.length == wanted.length && memcmp(line.start, wanted.start, line.length) == 0) {
            return true;
        }
    }
    return false;
}

static void merge_lines(const Text *known, const Text *given, Text *merged) {
    text_add(merged, text_string(given));
    for (Span rest = span_of(text_string(known)); rest.length > 0;) {
        Span line = span_next_line(&rest);
        if (!has_line(given, line)) {
            text_addf(merged, "%.*s\n", (int)line.length, line.start);
        }
    }
}

bool details_merge(Course *course, uint32_t student, const RosterRow *known, const RosterRow *row,
                   Error *error) {
    RosterRow merged = *row;
    merged.logins = merged.numbers = merged.details = (Text){0};
    if (known->id.platform == CANVAS && row->id.platform != CANVAS) {
        merged.id = known->id;
    }
    merge_lines(&known->logins, &row->logins, &merged.logins);
    merge_lines(&known->numbers, &row->numbers, &merged.numbers);
    merge_cells(&known->details, &row->details, &merged.details);
    bool ok = succeeded(merged.logins.status, error) && succeeded(merged.numbers.status, error) &&
              succeeded(merged.details.status, error);
    if (ok) {
        details_save(course, student, &merged);
    }
    text_free(&merged.logins);
    text_free(&merged.numbers);
    text_free(&merged.details);
    return ok;
}
