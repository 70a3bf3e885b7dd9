#include "game/name.h"

#include "support/span.h"
#include "support/utf8.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

/* Room for 64 characters in any normal form. Past it, a name is refused before it is normalised. */
enum { MAX_TYPED_BYTES = 2048 };

static bool is_blank(int32_t character) {
    return (character >= '\t' && character <= '\r') || character == 0xFEFF || character == 0x200B ||
           utf8proc_category(character) == UTF8PROC_CATEGORY_ZS;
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

/* To free(); null if memory runs out. */
static char *normalise(Span span, utf8proc_option_t extra) {
    uint8_t *result = NULL;
    utf8proc_map((const uint8_t *)span.start, (utf8proc_ssize_t)span.length, &result,
                 UTF8PROC_STABLE | UTF8PROC_COMPOSE | extra);
    return (char *)result;
}

static bool refuse_long(const char *name, Error *error) {
    return refuse(error, "the name '%.24s...' is too long: the limit is %d characters", name,
                  MAX_NAME_CHARACTERS);
}

static bool check_characters(const char *name, Error *error) {
    const char *end = name + strlen(name);
    unsigned count = 0;
    for (const char *cursor = name; cursor < end; count++) {
        int32_t character = utf8_next(&cursor, end);
        if (utf8_is_unsafe(character)) {
            return refuse(error, "the name '%.80s' has a control or direction character (U+%04X)",
                          name, (unsigned)character);
        }
    }
    return count <= MAX_NAME_CHARACTERS || refuse_long(name, error);
}

bool name_clean(const char *typed, Name *name, Error *error) {
    if (!utf8_is_valid(typed)) {
        return refuse(error, "the name '%.80s' is not valid UTF-8", typed);
    }
    Span trimmed = trim_blanks(typed);
    if (trimmed.length == 0) {
        return refuse(error, "a name cannot be empty: give 1 to %d characters",
                      MAX_NAME_CHARACTERS);
    }
    if (trimmed.length > MAX_TYPED_BYTES) {
        return refuse_long(trimmed.start, error);
    }
    char *normal = normalise(trimmed, 0);
    bool ok = normal ? check_characters(normal, error) : fail_no_memory(error);
    if (ok) {
        memcpy(name->text, normal, strlen(normal) + 1);
    }
    free(normal);
    return ok;
}

bool name_is_safe(const char *name) {
    Error ignored;
    return name[0] != '\0' && check_characters(name, &ignored);
}

bool names_match(const char *left, const char *right) {
    char *left_folded = normalise(span_of(left), UTF8PROC_CASEFOLD);
    char *right_folded = normalise(span_of(right), UTF8PROC_CASEFOLD);
    bool same = left_folded && right_folded ? strcmp(left_folded, right_folded) == 0
                                            : strcmp(left, right) == 0;
    free(left_folded);
    free(right_folded);
    return same;
}

bool name_clean_pair(const char *const typed[2], Name names[2], Error *error) {
    if (!name_clean(typed[0], &names[0], error) || !name_clean(typed[1], &names[1], error)) {
        return false;
    }
    return !names_match(names[0].text, names[1].text) ||
           refuse(error, "'%s' and '%s' are the same name: they must differ by more than case",
                  names[0].text, names[1].text);
}
