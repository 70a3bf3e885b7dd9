#include "support/columns.h"

#include "support/span.h"
#include "support/unicode.h"
#include "support/utf8.h"

#include <string.h>

/* Steps over one character or colour code, and returns its width. */
static int step(const char **cursor, const char *end) {
    if (**cursor == '\033') {
        const char *last = memchr(*cursor, 'm', (size_t)(end - *cursor));
        *cursor = last ? last + 1 : end;
        return 0;
    }
    int32_t character = utf8_next(cursor, end);
    return character == UTF8_INVALID ? 1 : unicode_width(character);
}

/* The longest start of `span` that fits in `*width` columns. `*width` becomes its width. */
static Span fitting_start(Span span, int *width) {
    const char *end = span.start + span.length;
    const char *cursor = span.start;
    int used = 0;
    for (const char *next = cursor; cursor < end; cursor = next) {
        int columns = step(&next, end);
        if (used + columns > *width) {
            break;
        }
        used += columns;
    }
    *width = used;
    return (Span){span.start, (size_t)(cursor - span.start)};
}

static int span_width(Span span) {
    int width = INT32_MAX / 2;
    fitting_start(span, &width);
    return width;
}

int string_width(const char *string) {
    return span_width(span_of(string));
}

int column_of(const Text *text) {
    const char *string = text_string(text);
    size_t start = text->length;
    while (start > 0 && string[start - 1] != '\n') {
        start--;
    }
    return string_width(string + start);
}

void pad_to(Text *text, int column) {
    int present = column_of(text);
    text_add_repeated(text, ' ', present < column || present == 0 ? column - present : 1);
}

void add_right(Text *text, int column, const char *colour, const char *string) {
    pad_to(text, column - string_width(string));
    text_addf(text, "%s%s" PLAIN, colour, string);
}

void add_clipped(Text *text, const char *string, int width) {
    if (string_width(string) <= width) {
        text_add(text, string);
        return;
    }
    width -= 2;
    Span start = fitting_start(span_of(string), &width);
    text_addf(text, "%.*s..", (int)start.length, start.start);
}

void add_wrapped(Text *text, const char *paragraph) {
    int indent = column_of(text);
    indent = indent < SCREEN_WIDTH * 2 / 3 ? indent : 0;
    Span rest = span_of(paragraph);
    while (rest.length > 0) {
        int room = SCREEN_WIDTH - column_of(text);
        size_t length = fitting_start(rest, &room).length;
        size_t at_space = length;
        while (length < rest.length && at_space > 0 && rest.start[at_space] != ' ') {
            at_space--;
        }
        /* A word that is wider than the line is split. */
        length = at_space > 0 ? at_space : length;
        text_add_bytes(text, rest.start, length);
        rest = span_trim((Span){rest.start + length, rest.length - length});
        text_add(text, "\n");
        text_add_repeated(text, ' ', rest.length > 0 ? indent : 0);
    }
}

int count_lines(const Text *text) {
    return (int)span_split(span_of(text_string(text)), '\n', NULL, 0) - 1;
}

void drop_colours(Text *text) {
    if (text->length == 0) {
        return;
    }
    char *kept = text->data;
    for (const char *cursor = kept, *end = cursor + text->length; cursor < end;) {
        if (*cursor == '\033') {
            step(&cursor, end);
        } else {
            *kept++ = *cursor++;
        }
    }
    *kept = '\0';
    text->length = (size_t)(kept - text->data);
}
