/* Players' names as people type them. */
#pragma once

#include "support/error.h"

enum { MAX_NAME_CHARACTERS = 64 };

typedef struct {
    char text[MAX_NAME_CHARACTERS * 4 + 1];
} Name;

/* Trims and normalises (NFC) a name, and checks its length and characters. */
bool name_clean(const char *typed, Name *name, Error *error);

/* Cleans two names, which must differ by more than letter case. */
bool name_clean_pair(const char *const typed[2], Name names[2], Error *error);

/* Whether a stored name is safe to show. Unlike name_clean, it needs no Unicode tables, so a name
 * that was accepted once stays so. */
bool name_is_safe(const char *name);

/* Whether two clean names are the same in any letter case. */
bool names_match(const char *left, const char *right);
