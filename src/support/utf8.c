#include "support/utf8.h"

#include "support/unicode.h"

#include <stdlib.h>
#include <string.h>

int32_t utf8_next(const char **cursor, const char *end) {
    int32_t character = 0;
    size_t size = unicode_decode(*cursor, (size_t)(end - *cursor), &character);
    *cursor += size > 0 ? size : 1;
    return size > 0 ? character : UTF8_INVALID;
}

bool utf8_is_valid(const char *string) {
    if (!string) {
        return false;
    }
    for (const char *end = string + strlen(string); string < end;) {
        if (utf8_next(&string, end) == UTF8_INVALID) {
            return false;
        }
    }
    return true;
}

size_t utf8_length(const char *string) {
    size_t length = 0;
    for (const char *end = string + strlen(string); string < end; length++) {
        utf8_next(&string, end);
    }
    return length;
}

size_t utf8_start_size(const char *string, size_t count) {
    const char *cursor = string;
    for (const char *end = string + strlen(string); cursor < end && count > 0; count--) {
        utf8_next(&cursor, end);
    }
    return (size_t)(cursor - string);
}

ub_status utf8_copy(const char *string, char **copy) {
    if (!utf8_is_valid(string)) {
        return UB_BAD_ARGUMENT;
    }
    size_t size = strlen(string) + 1;
    char *bytes = malloc(size);
    if (!bytes) {
        return UB_NO_MEMORY;
    }
    *copy = memcpy(bytes, string, size);
    return UB_OK;
}

bool utf8_equal(const char *left, const char *right) {
    return left && right ? strcmp(left, right) == 0 : left == right;
}

bool utf8_is_unsafe(int32_t character) {
    bool control = character < 0x20 || (character >= 0x7F && character <= 0x9F);
    bool line_break = character == 0x2028 || character == 0x2029;
    bool direction_mark = character == 0x061C || character == 0x200E || character == 0x200F;
    bool direction_override = (character >= 0x202A && character <= 0x202E) ||
                              (character >= 0x2066 && character <= 0x2069);
    return control || line_break || direction_mark || direction_override;
}

bool utf8_is_safe(const char *text) {
    for (const char *end = text + strlen(text); text < end;) {
        int32_t character = utf8_next(&text, end);
        if (character != '\n' && utf8_is_unsafe(character)) {
            return false;
        }
    }
    return true;
}

void utf8_make_safe(char *string) {
    const char *cursor = string;
    const char *end = string + strlen(string);
    while (cursor < end) {
        const char *start = cursor;
        if (utf8_is_unsafe(utf8_next(&cursor, end))) {
            *string++ = '?';
        } else {
            memmove(string, start, (size_t)(cursor - start));
            string += cursor - start;
        }
    }
    *string = '\0';
}
