/* A borrowed piece of a string, for parsers that neither copy nor change their input. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *start;
    size_t length;
} Span;

/* The arguments for "%.*s", cut to a length that suits a message. */
#define SPAN_QUOTE(span) (int)((span).length < 40 ? (span).length : 40), (span).start

Span span_of(const char *string);

/* Skips a UTF-8 byte-order mark at the start, if there is one. */
Span span_without_mark(Span span);

/* Removes a byte-order mark, and white space at either end. */
Span span_trim(Span span);

/* Takes the next word off the front of `rest`. It is empty when none is left. */
Span span_next_word(Span *rest);

/* Takes the next line off the front of `rest`, and returns it without its newline. */
Span span_next_line(Span *rest);

/* Splits at `separator` and returns the number of parts, of which at most `room` are stored. */
size_t span_split(Span span, char separator, Span *parts, size_t room);

/* Whether the span equals `word`, ignoring ASCII letter case. */
bool span_is(Span span, const char *word);

/* Whether span_is holds for any of `words`, an array that ends with null. */
bool span_is_any(Span span, const char *const *words);

/* What follows the last dot of a file's name; empty if there is none. */
Span extension_of(const char *name);

/* Reads decimal digits, and nothing else, as a number of at most `limit`. */
bool span_to_number(Span span, uint64_t limit, uint64_t *number);

/* The FNV-1a hash. It is the same on every machine, but is not cryptographic. */
uint64_t span_hash(Span span);

/* Unlike tolower(), the same in every locale. */
static inline char ascii_lower(char character) {
    return (char)(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
}
