/* A hint in the terminal: its headline first, and the rest when it is asked for. */
#pragma once

#include "computer/computer.h"

/* Zero-initialise it, and release it with text_free on `reason`. */
typedef struct {
    bool is_found;
    Hint hint;
    Text reason;
} ShownHint;

/* Finds the hint after the record's moves, and prints its headline, then `footnote` if that is not
 * null. The game must not be over. */
bool print_hint(Computer *computer, const Record *record, const char *footnote, ShownHint *shown,
                Error *error);

/* Prints the key moves and the reason of a hint that has been found. */
bool print_hint_details(const Record *record, const ShownHint *shown, Error *error);
