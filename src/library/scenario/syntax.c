#include "scenario/syntax.h"

#include <string.h>

typedef struct {
    const char *at;
    const char *end;
    unsigned line;
    char last; /* The first byte of the previous token. */
    /* If that token was a comma after a value, its offset in `strict`; otherwise 0. */
    size_t comma_at;
    Text *strict;
    Problems *problems;
} Scanner;

static char peek(const Scanner *scanner, size_t ahead) {
    return (char)(ahead < (size_t)(scanner->end - scanner->at) ? scanner->at[ahead] : 0);
}

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static void copy(Scanner *scanner, size_t count) {
    for (size_t i = 0; i < count; i++) {
        scanner->line += scanner->at[i] == '\n';
    }
    text_add_bytes(scanner->strict, scanner->at, count);
    scanner->at += count;
}

/* Replaces each character with one space, so that a later syntax error has the right column. */
static void blank_out(Scanner *scanner, size_t count) {
    for (; count > 0; count--, scanner->at++) {
        bool continues_character = (*scanner->at & 0xC0) == 0x80;
        scanner->line += *scanner->at == '\n';
        text_add(scanner->strict, *scanner->at == '\n' ? "\n" : continues_character ? "" : " ");
    }
}

static void skip_comment(Scanner *scanner) {
    size_t left = (size_t)(scanner->end - scanner->at);
    size_t length = 2;
    if (peek(scanner, 1) == '/') {
        while (length < left && peek(scanner, length) != '\n' && peek(scanner, length) != '\r') {
            length++;
        }
        blank_out(scanner, length);
        return;
    }
    while (length < left && !(peek(scanner, length) == '*' && peek(scanner, length + 1) == '/')) {
        length++;
    }
    if (length == left) {
        problem(scanner->problems, "line %u: a comment starts here, and is never closed with */",
                scanner->line);
    }
    blank_out(scanner, length == left ? left : length + 2);
}

static void copy_string(Scanner *scanner) {
    size_t left = (size_t)(scanner->end - scanner->at);
    size_t length = 1;
    while (length < left && peek(scanner, length) != '"' && peek(scanner, length) != '\n') {
        length += peek(scanner, length) == '\\' ? 2 : 1;
    }
    copy(scanner, length < left ? length + 1 : left);
}

/* Whether a comma and three digits at `at` are a thousands group. After a colon they always are. In
 * a list, [1,500] is two numbers, so there only a group that starts with 0 counts. */
static bool is_group_of_thousands(const Scanner *scanner, size_t at) {
    return peek(scanner, at) == ',' && is_digit(peek(scanner, at + 1)) &&
           is_digit(peek(scanner, at + 2)) && is_digit(peek(scanner, at + 3)) &&
           !is_digit(peek(scanner, at + 4)) &&
           (scanner->last == ':' || peek(scanner, at + 1) == '0');
}

static void drop_commas_from_number(Scanner *scanner, size_t length) {
    Text *strict = scanner->strict;
    size_t start = strict->length;
    for (size_t i = 0; i < length; i++) {
        text_add_bytes(strict, scanner->at + i, scanner->at[i] != ',');
    }
    Span typed = {scanner->at, length};
    problem(scanner->problems, "line %u: %.*s: write %.40s, as a comma ends a value", scanner->line,
            SPAN_QUOTE(typed), strict->status == UB_OK ? strict->data + start : "");
    text_add_repeated(strict, ' ', (int)(length - (strict->length - start)));
    scanner->at += length;
}

static void copy_number(Scanner *scanner) {
    size_t length = 0;
    while (is_digit(peek(scanner, length)) || peek(scanner, length) == '.') {
        length++;
    }
    size_t grouped = length;
    while (is_group_of_thousands(scanner, grouped)) {
        grouped += 4;
    }
    char suffix = ascii_lower(peek(scanner, length));
    if (grouped > length) {
        drop_commas_from_number(scanner, grouped);
    } else if (suffix == 'k' || suffix == 'm') {
        text_add(scanner->strict, "\"");
        copy(scanner, length + 1);
        text_add(scanner->strict, "\"");
    } else {
        copy(scanner, length);
    }
}

static void copy_token(Scanner *scanner) {
    char first = peek(scanner, 0);
    Text *strict = scanner->strict;
    if ((first == '}' || first == ']') && scanner->comma_at > 0 && strict->status == UB_OK) {
        strict->data[scanner->comma_at] = ' ';
    }
    scanner->comma_at = first == ',' && !strchr("[{,:", scanner->last) ? strict->length : 0;
    if (first == '"') {
        copy_string(scanner);
    } else if (is_digit(first)) {
        copy_number(scanner);
    } else {
        copy(scanner, 1);
    }
    scanner->last = first;
}

void write_strict_json(Span typed, Text *strict, Problems *problems) {
    Scanner scanner = {.at = typed.start,
                       .end = typed.start + typed.length,
                       .line = 1,
                       .strict = strict,
                       .problems = problems};
    while (scanner.at < scanner.end) {
        char first = peek(&scanner, 0);
        if (first == '/' && (peek(&scanner, 1) == '/' || peek(&scanner, 1) == '*')) {
            skip_comment(&scanner);
        } else if (first == ' ' || first == '\t' || first == '\r' || first == '\n') {
            copy(&scanner, 1);
        } else {
            copy_token(&scanner);
        }
    }
}
