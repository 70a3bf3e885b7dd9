/* Working out a roster's separator, its header and what each column holds. */
#pragma once

#include "roster/csv.h"

enum { NO_COLUMN = MAX_COLUMNS };

typedef struct {
    bool has_submissions;    /* If so, the roster may be a plain class list with no commands. */
    const char *name_column; /* The heading of the names, or two with a comma between; or null. */
} RosterOptions;

typedef struct {
    char separator;
    unsigned header_line; /* 0 if there is no header. Any lines above it are ignored. */
    unsigned width;

    /* Any of these may be NO_COLUMN. */
    unsigned name, first_name, last_name, command, folder;
    unsigned canvas_id;  /* Only in a gradebook from Canvas. */
    unsigned identifier; /* Moodle's grading worksheet has "Participant 123" in it. */
    unsigned group;      /* That worksheet has this only for an assignment done in groups. */
} Layout;

Layout find_layout(Span text, RosterOptions options);
