/* Names as people type them. */
#pragma once

#include "support/error.h"
#include "support/span.h"

enum { MAX_NAME_CHARACTERS = 64 };

typedef struct {
    char text[MAX_NAME_CHARACTERS * 4 + 1];
} Name;

/* Trims and normalises (NFC) a name, and checks for 1 to `most` safe characters. Files that a
 * release has accepted are held to no more than this, so that they go on opening. */
bool name_tidy(const char *typed, unsigned most, Name *name, Error *error);

/* A new name must also have something to see. */
bool name_check_visible(const char *name, Error *error);

/* Two new names must differ by more than letter case, spacing and invisible characters. */
bool names_check_distinct(const char *left, const char *right, Error *error);

/* Tidies a new name, and checks that it is visible. */
bool name_clean(const char *typed, Name *name, Error *error);

/* Whether a stored name is safe to show. Unlike name_tidy, it needs no Unicode tables, so a name
 * that was accepted once stays so. */
bool name_is_safe(const char *name);

/* Whether two tidy names are the same in any letter case. */
bool names_match(const char *left, const char *right);

/* Adds a name's words in lower case, without accents or punctuation, and with a space before each
 * and after the last. Empty if it has none. */
void write_plain_words(Span name, Text *text);
