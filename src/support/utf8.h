/* Checking, copying and walking UTF-8. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <underboss/status.h>

enum { UTF8_INVALID = -1 };

/* Reads the character at `*cursor`, which is before `end`, and steps over it.
 * An invalid byte gives UTF8_INVALID and is stepped over too. */
int32_t utf8_next(const char **cursor, const char *end);

/* False for a null pointer. */
bool utf8_is_valid(const char *string);

/* The number of characters. */
size_t utf8_length(const char *string);

/* The size in bytes of the first `count` characters, or of the whole string if it has fewer. */
size_t utf8_start_size(const char *string, size_t count);

/* Allocates a copy, which the caller frees. UB_BAD_ARGUMENT unless the string is valid UTF-8. */
ub_status utf8_copy(const char *string, char **copy);

/* Compares byte for byte. A null pointer, as in a released struct, equals only another null
 * pointer. */
bool utf8_equal(const char *left, const char *right);

/* Whether printing this character could control a terminal, break a line or reorder the text. */
bool utf8_is_unsafe(int32_t character);

/* Whether the text is valid, and has no unsafe character but newlines. */
bool utf8_is_safe(const char *text);

/* Replaces invalid bytes and unsafe characters with `?`, in place. */
void utf8_make_safe(char *string);
