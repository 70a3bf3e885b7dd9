#include "support/span.h"

#include <string.h>

static bool is_space(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

static Span skip(Span span, size_t count) {
    return (Span){span.start + count, span.length - count};
}

static Span skip_spaces(Span span) {
    while (span.length > 0 && is_space(*span.start)) {
        span = skip(span, 1);
    }
    return span;
}

Span span_of(const char *string) {
    return (Span){string, strlen(string)};
}

Span span_without_mark(Span span) {
    return span.length >= 3 && memcmp(span.start, "\xEF\xBB\xBF", 3) == 0 ? skip(span, 3) : span;
}

Span span_trim(Span span) {
    span = skip_spaces(span_without_mark(span));
    while (span.length > 0 && is_space(span.start[span.length - 1])) {
        span.length--;
    }
    return span;
}

Span span_next_word(Span *rest) {
    *rest = skip_spaces(*rest);
    Span word = {rest->start, 0};
    while (word.length < rest->length && !is_space(word.start[word.length])) {
        word.length++;
    }
    *rest = skip(*rest, word.length);
    return word;
}

size_t span_split(Span span, char separator, Span *parts, size_t room) {
    for (size_t count = 0;; count++) {
        const char *end = memchr(span.start, separator, span.length);
        size_t length = end ? (size_t)(end - span.start) : span.length;
        if (count < room) {
            parts[count] = (Span){span.start, length};
        }
        if (!end) {
            return count + 1;
        }
        span = skip(span, length + 1);
    }
}

bool span_is(Span span, const char *word) {
    for (size_t i = 0; i < span.length; i++) {
        if (word[i] == '\0' || ascii_lower(span.start[i]) != ascii_lower(word[i])) {
            return false;
        }
    }
    return word[span.length] == '\0';
}

bool span_to_number(Span span, uint64_t limit, uint64_t *number) {
    if (span.length == 0) {
        return false;
    }
    uint64_t value = 0;
    for (size_t i = 0; i < span.length; i++) {
        uint64_t digit = (uint64_t)(span.start[i] - '0');
        if (digit > 9 || digit > limit || value > (limit - digit) / 10) {
            return false;
        }
        value = value * 10 + digit;
    }
    *number = value;
    return true;
}

uint64_t span_hash(Span span) {
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < span.length; i++) {
        hash = (hash ^ (uint8_t)span.start[i]) * 0x100000001B3U;
    }
    return hash;
}

bool span_is_any(Span span, const char *const *words) {
    while (*words && !span_is(span, *words)) {
        words++;
    }
    return *words != NULL;
}

Span extension_of(const char *name) {
    const char *dot = strrchr(name, '.');
    return span_of(dot ? dot + 1 : "");
}

Span span_next_line(Span *rest) {
    Span line;
    span_split(*rest, '\n', &line, 1);
    size_t taken = line.length + (line.length < rest->length);
    *rest = (Span){rest->start + taken, rest->length - taken};
    return line;
}
