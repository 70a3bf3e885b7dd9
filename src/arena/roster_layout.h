/* How a roster is laid out, as far as its text shows. */
#pragma once

#include "arena/csv.h"

enum { NO_COLUMN = MAX_COLUMNS };

typedef struct {
    char separator;
    unsigned name, first_name, last_name, command, folder; /* Any may be NO_COLUMN. */
    unsigned header_line; /* 0 without a header. Titles above it are passed over. */
    unsigned width;
} Layout;

/* With `has_submissions`, a header needs only names. */
Layout find_layout(Span text, bool has_submissions);
