/* Every lookup that the library makes in Unicode's tables. Native builds use utf8proc. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Reads the first character of UTF-8 text. Returns its size in bytes, or 0 if it is not valid. */
size_t unicode_decode(const char *text, size_t length, int32_t *character);

/* These test the general category. A space is Zs, and punctuation is P. Unprintable is what Rust's
 * `{:?}` escapes: C, Z, Mn and Me. */
bool unicode_is_space(int32_t character);
bool unicode_is_punctuation(int32_t character);
bool unicode_is_unprintable(int32_t character);

/* How many columns the character takes in a terminal. */
int unicode_width(int32_t character);

enum { FOLD_CASE = 1, DROP_INVISIBLE = 2, DROP_ACCENTS = 4 };

/* Applies `changes` (the flags above) to valid UTF-8, and returns it in NFC. The caller frees it.
 * Null if memory runs out. */
char *unicode_normalise(const char *text, size_t length, unsigned changes);
