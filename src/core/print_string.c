/* Strings as Rust's `{:?}` prints them. */
#include "core/print.h"
#include "support/unicode.h"
#include "support/utf8.h"

#include <string.h>
#include <underboss/print.h>

static const char *short_escape(int32_t character) {
    switch (character) {
    case '\0':
        return "\\0";
    case '\t':
        return "\\t";
    case '\n':
        return "\\n";
    case '\r':
        return "\\r";
    case '"':
        return "\\\"";
    case '\\':
        return "\\\\";
    default:
        return NULL;
    }
}

static void print_quoted(Text *text, const char *cursor, size_t length) {
    text_add(text, "\"");
    for (const char *end = cursor + length; cursor < end;) {
        const char *start = cursor;
        int32_t character = utf8_next(&cursor, end);
        const char *escape = short_escape(character);
        if (character == UTF8_INVALID) {
            text_fail(text, UB_BAD_ARGUMENT);
        } else if (escape) {
            text_add(text, escape);
        } else if (character != ' ' && unicode_is_unprintable(character)) {
            text_addf(text, "\\u{%x}", (unsigned)character);
        } else {
            text_add_bytes(text, start, (size_t)(cursor - start));
        }
    }
    text_add(text, "\"");
}

void print_string(Text *text, const char *string) {
    if (string) {
        print_quoted(text, string, strlen(string));
    } else {
        text_fail(text, UB_BAD_ARGUMENT);
    }
}

void print_pair(Text *text, const char *name, unsigned number) {
    text_add(text, "(");
    print_string(text, name);
    text_addf(text, ", %u)", number);
}

ub_status ub_string_debug(const char *string, size_t length, char **text) {
    if (!string) {
        return UB_BAD_ARGUMENT;
    }
    Text built = {0};
    print_quoted(&built, string, length);
    return text_finish(&built, text);
}
