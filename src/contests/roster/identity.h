/* The cells of a roster that say who a student is, such as an id, a login or an email address. */
#pragma once

#include "support/span.h"
#include "support/text.h"

#include <stdbool.h>

/* Whether a column with this title holds a number that is the student's own. */
bool is_number_title(const char *title);

/* The same for their own email address. */
bool is_email_title(const char *title);

/* Whether a cell under this title may be the name of the student's file. */
bool is_login(const char *title, const char *cell);

/* Adds a line "TITLE=VALUE" for each such cell in a RosterRow's `details`. */
void write_identity(const char *details, Text *identity);

/* Takes the next line off such an identity, and returns its VALUE. */
Span next_identity_value(Span *rest);

/* Whether it has that value under any title, in any letter case. */
bool identity_has(const Text *identity, Span value);

typedef enum {
    UNCOMPARED, /* They have no such column in common. */
    SAME_STUDENT,
    PARTLY_SAME, /* Such as the same id with a new address. */
    OTHER_STUDENT,
} Sameness;

/* Compares two results of write_identity. */
Sameness compare_identities(const Text *left, const Text *right);
