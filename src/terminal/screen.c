#include "terminal/screen.h"

#include "support/span.h"
#include "support/utf8.h"
#include "json/writer.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <utf8proc.h>

/* Steps over one character or colour code, and returns its width. */
static int step(const char **cursor, const char *end) {
    if (**cursor == '\033') {
        const char *last = memchr(*cursor, 'm', (size_t)(end - *cursor));
        *cursor = last ? last + 1 : end;
        return 0;
    }
    int32_t character = utf8_next(cursor, end);
    return character == UTF8_INVALID ? 1 : utf8proc_charwidth(character);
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
        length = at_space > 0 ? at_space : length; /* A word wider than the line is cut. */
        text_add_bytes(text, rest.start, length);
        rest = span_trim((Span){rest.start + length, rest.length - length});
        text_add(text, "\n");
        text_add_repeated(text, ' ', rest.length > 0 ? indent : 0);
    }
}

int count_lines(const Text *text) {
    return (int)span_split(span_of(text_string(text)), '\n', NULL, 0) - 1;
}

int screen_height(void) {
    struct winsize size;
    bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0;
    return known ? size.ws_row : USUAL_HEIGHT;
}

static bool colour_is_wanted(void) {
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return !(no_colour && no_colour[0]) && !(terminal && strcmp(terminal, "dumb") == 0) &&
           isatty(STDOUT_FILENO);
}

/* Later calls may change errno before a failure is reported, so the first cause is kept. */
static bool check_output(Error *error) {
    static int cause;
    if (!ferror(stdout)) {
        return true;
    }
    cause = cause ? cause : errno;
    return fail(error, ERROR_SYSTEM, "cannot write the output: %s", strerror(cause));
}

bool print_text(Text *text, Error *error) {
    bool ok = succeeded(text->status, error);
    const char *cursor = text_string(text);
    const char *end = cursor + text->length;
    const char *dropped = colour_is_wanted() ? "" : "\033";
    while (ok && cursor < end) {
        size_t length = strcspn(cursor, dropped);
        fwrite(cursor, 1, length, stdout);
        cursor += length;
        if (cursor < end) {
            step(&cursor, end);
        }
    }
    text_free(text);
    return ok && check_output(error);
}

bool flush_output(Error *error) {
    fflush(stdout);
    return check_output(error);
}

bool print_json(JsonWriter *json, Error *error) {
    Text text = writer_finish(json);
    text_add(&text, "\n");
    return print_text(&text, error);
}

void add_paragraph(Text *text, const char *colour, Text *paragraph) {
    text_fail(text, paragraph->status);
    if (paragraph->length > 0) {
        text_add(text, colour);
        add_wrapped(text, text_string(paragraph));
        text_add(text, colour[0] ? PLAIN : "");
    }
    text_free(paragraph);
}

bool print_paragraph(const char *colour, Text *paragraph, Error *error) {
    Text text = {0};
    add_paragraph(&text, colour, paragraph);
    return print_text(&text, error);
}

void complain(const Error *error) {
    Text text = {0};
    add_wrapped(&text, error->message);
    fflush(stdout);
    fputs(text_string(&text), stderr);
    text_free(&text);
}
