/* Reading a roster: a spreadsheet, saved as CSV, with a row for each entrant. It may be the
 * teacher's own, a gradebook from Canvas or a grading worksheet from Moodle. */
#pragma once

#include "roster/roster_layout.h"
#include "submissions/label.h"

enum { MAX_ROSTER_BYTES = 16 << 20, MAX_ROSTER_ROWS = 1024 };

/* What the column `folder` says for a student who is to have no submission. */
#define NO_FOLDER "-"

typedef struct {
    unsigned line; /* 0 if the row is not from a file. */
    Name name;
    Text command; /* These three may be empty. */
    Text folder;
    Text group;
    StudentId id;     /* Known only in Canvas's or Moodle's own roster. */
    Text logins;      /* A line for each login, id and start of an email address. */
    Text other_cells; /* A line for each other cell that a file could be named after. */
    Text numbers;     /* A line for each number in a column with a title such as "ID". */
    Text details;     /* The cells for the gradebook, as JSON: a list of [title, value]. */
} RosterRow;

static inline bool is_withdrawn(const RosterRow *row) {
    return span_is(span_of(text_string(&row->folder)), NO_FOLDER);
}

/* Zero-initialise it. */
typedef struct {
    RosterRow *rows;
    size_t count, capacity;
} Roster;

/* An error gives the line. Release the roster in any case. */
bool roster_read(Span text, RosterOptions options, Roster *roster, Error *error);
void roster_free(Roster *roster);
