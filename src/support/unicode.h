/* All that the library asks of Unicode's tables. In a browser, the browser answers instead. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* By general category: Zs; P; and what Rust's `{:?}` escapes, which is C, Z, Mn and Me. */
bool unicode_is_space(int32_t character);
bool unicode_is_punctuation(int32_t character);
bool unicode_is_unprintable(int32_t character);

/* The columns that it takes in a terminal. */
int unicode_width(int32_t character);

enum { FOLD_CASE = 1, DROP_INVISIBLE = 2, DROP_ACCENTS = 4 };

/* Valid UTF-8 in NFC, after those changes; to free(). Null if memory runs out. */
char *unicode_normalise(const char *text, size_t length, unsigned changes);
