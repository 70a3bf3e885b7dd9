#include "support/name.h"

#include "support/span.h"
#include "support/unicode.h"
#include "support/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Enough for 64 characters in any Unicode normal form. A longer name is refused without spending
 * time on normalising it. */
enum { MAX_TYPED_BYTES = 2048 };

static bool is_blank(int32_t character) {
    return (character >= '\t' && character <= '\r') || character == 0xFEFF || character == 0x200B ||
           unicode_is_space(character);
}

static Span trim_blanks(const char *cursor) {
    Span kept = {NULL, 0};
    for (const char *end = cursor + strlen(cursor); cursor < end;) {
        const char *start = cursor;
        if (!is_blank(utf8_next(&cursor, end))) {
            kept.start = kept.start ? kept.start : start;
            kept.length = (size_t)(cursor - kept.start);
        }
    }
    return kept;
}

static bool refuse_long(const char *name, unsigned most, Error *error) {
    return refuse(error, "the name '%.24s...' is too long: the limit is %u characters", name, most);
}

static bool check_characters(const char *name, unsigned most, Error *error) {
    const char *end = name + strlen(name);
    unsigned count = 0;
    for (const char *cursor = name; cursor < end; count++) {
        int32_t character = utf8_next(&cursor, end);
        if (utf8_is_unsafe(character)) {
            return refuse(error, "the name '%.80s' has a control or direction character (U+%04X)",
                          name, (unsigned)character);
        }
    }
    return count <= most || refuse_long(name, most, error);
}

bool name_tidy(const char *typed, unsigned most, Name *name, Error *error) {
    if (!utf8_is_valid(typed)) {
        return refuse(error, "the name '%.80s' is not valid UTF-8", typed);
    }
    Span trimmed = trim_blanks(typed);
    if (trimmed.length == 0) {
        return refuse(error, "a name cannot be empty: give 1 to %u characters", most);
    }
    if (trimmed.length > MAX_TYPED_BYTES) {
        return refuse_long(trimmed.start, most, error);
    }
    char *normal = unicode_normalise(trimmed.start, trimmed.length, 0);
    bool ok = normal ? check_characters(normal, most, error) : fail_no_memory(error);
    if (ok) {
        memcpy(name->text, normal, strlen(normal) + 1);
    }
    free(normal);
    return ok;
}

bool name_is_safe(const char *name) {
    Error ignored;
    return name[0] != '\0' && check_characters(name, MAX_NAME_CHARACTERS, &ignored);
}

bool names_match(const char *left, const char *right) {
    /* Most names differ within their first ASCII characters, and folding them is slow. */
    for (size_t i = 0; ((left[i] | right[i]) & 0x80) == 0; i++) {
        if (!left[i] || ascii_lower(left[i]) != ascii_lower(right[i])) {
            return left[i] == right[i];
        }
    }
    char *left_folded = unicode_normalise(left, strlen(left), FOLD_CASE);
    char *right_folded = unicode_normalise(right, strlen(right), FOLD_CASE);
    bool same = left_folded && right_folded ? strcmp(left_folded, right_folded) == 0
                                            : strcmp(left, right) == 0;
    free(left_folded);
    free(right_folded);
    return same;
}

static bool shows_as_gap(int32_t character) {
    enum { BLANK_BRAILLE = 0x2800 };
    return is_blank(character) || character == BLANK_BRAILLE;
}

static bool is_gap_or_punctuation(int32_t character) {
    return shows_as_gap(character) || unicode_is_punctuation(character);
}

/* Adds the visible characters of a name, in lower case, with one space before each word. */
static void write_words(Span name, unsigned extra, bool (*is_gap)(int32_t), Text *text) {
    char *folded = unicode_normalise(name.start, name.length, FOLD_CASE | DROP_INVISIBLE | extra);
    if (!folded) {
        text_fail(text, UB_NO_MEMORY);
        return;
    }
    bool in_word = false;
    for (const char *cursor = folded, *end = folded + strlen(folded); cursor < end;) {
        const char *start = cursor;
        bool was_in_word = in_word;
        in_word = !is_gap(utf8_next(&cursor, end));
        if (in_word) {
            text_add(text, was_in_word ? "" : " ");
            text_add_bytes(text, start, (size_t)(cursor - start));
        }
    }
    free(folded);
}

void write_plain_words(Span name, Text *text) {
    size_t start = text->length;
    write_words(name, DROP_ACCENTS, is_gap_or_punctuation, text);
    text_add(text, text->length > start ? " " : "");
}

bool name_check_visible(const char *name, Error *error) {
    Text seen = {0};
    write_words(span_of(name), DROP_ACCENTS, shows_as_gap, &seen);
    bool ok =
        succeeded(seen.status, error) &&
        (seen.length > 0 || refuse(error, "a name cannot be made only of invisible characters"));
    text_free(&seen);
    return ok;
}

bool names_check_distinct(const char *left, const char *right, Error *error) {
    Text left_seen = {0};
    Text right_seen = {0};
    write_words(span_of(left), 0, shows_as_gap, &left_seen);
    write_words(span_of(right), 0, shows_as_gap, &right_seen);
    bool ok = succeeded(left_seen.status, error) && succeeded(right_seen.status, error) &&
              (strcmp(text_string(&left_seen), text_string(&right_seen)) != 0 ||
               refuse(error,
                      "'%s' and '%s' are the same name: they must differ by more than case, "
                      "spacing or invisible characters",
                      left, right));
    text_free(&left_seen);
    text_free(&right_seen);
    return ok;
}

bool name_clean(const char *typed, Name *name, Error *error) {
    return name_tidy(typed, MAX_NAME_CHARACTERS, name, error) &&
           name_check_visible(name->text, error);
}

Name name_as_file(const char *name) {
    /* Leaves room for " (2)" and a temporary suffix in a file name's 255 bytes. */
    enum { MOST_CHARACTERS = 50 };
    Name stem = {""};
    snprintf(stem.text, sizeof stem.text, "%.*s", (int)utf8_start_size(name, MOST_CHARACTERS),
             name);
    for (char *at = stem.text; *at; at++) {
        bool is_unfit = strchr("/\\:*?\"<>|#%", *at) || (at == stem.text && strchr(".-~", *at));
        *at = (char)(is_unfit ? '_' : *at);
    }
    return stem;
}
