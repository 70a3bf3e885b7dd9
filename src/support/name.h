/* Checking, normalising and comparing the names that people type. */
#pragma once

#include "support/error.h"
#include "support/span.h"

enum { MAX_NAME_CHARACTERS = 64 };

typedef struct {
    char text[MAX_NAME_CHARACTERS * 4 + 1];
} Name;

/* Trims and normalises (NFC) a name, and checks that it has 1 to `most` characters, all safe to
 * show. Names in files get only this check, so that files from earlier releases still open. */
bool name_tidy(const char *typed, unsigned most, Name *name, Error *error);

/* Fails if a name has only invisible characters. Use it for new names only. */
bool name_check_visible(const char *name, Error *error);

/* Fails unless two new names differ by more than letter case, spacing and invisible characters. */
bool names_check_distinct(const char *left, const char *right, Error *error);

/* Tidies a new name, and checks that it is visible. */
bool name_clean(const char *typed, Name *name, Error *error);

/* Whether a stored name is safe to show. Unlike name_tidy, it uses no Unicode tables, so a newer
 * version of Unicode cannot reject a name that was once accepted. */
bool name_is_safe(const char *name);

/* Whether two names from name_tidy are equal, ignoring letter case. */
bool names_match(const char *left, const char *right);

/* Adds a name's words in lower case, without accents or punctuation, and with a space before each
 * and after the last. Empty if it has none. */
void write_plain_words(Span name, Text *text);

/* The name as a file name. Characters that would trouble a shell, Windows or a mail program become
 * underscores. */
Name name_as_file(const char *name);
