#include "roster/identity.h"

#include "submissions/label.h"

#include <jansson.h>
#include <string.h>

static const char *const id_words[] = {"id",       "identifier",     "userid", "studentid",
                                       "matrikel", "matrikelnummer", NULL};
static const char *const login_words[] = {"login", "username", "user",   "netid", "email",
                                          "mail",  "account",  "github", NULL};

static bool has_word(const char *title, const char *const *words) {
    Text plain = {0};
    write_plain_words(span_of(title), &plain);
    bool found = false;
    for (Span rest = span_of(text_string(&plain)); !found && rest.length > 0;) {
        found = span_is_any(span_next_word(&rest), words);
    }
    text_free(&plain);
    return found;
}

bool is_number_title(const char *title) {
    return has_word(title, id_words) ||
           has_word(title, (const char *const[]){"number", "no", NULL});
}

bool is_email_title(const char *title) {
    return has_word(title, (const char *const[]){"email", "mail", NULL}) && is_login(title, "");
}

/* A column about somebody else, such as "Partner's email", must not give a student that one's file.
 */
bool is_login(const char *title, const char *cell) {
    static const char *const others[] = {"partner", "teammate", "tutor",   "ta",
                                         "group",   "team",     "section", NULL};
    return !has_word(title, others) &&
           (has_word(title, id_words) || has_word(title, login_words) || strchr(cell, '@'));
}

/* A column "No." may just count the rows, and Moodle's "Participant 123" changes with each
 * assignment. So neither is part of an identity. */
void write_identity(const char *details, Text *identity) {
    json_t *cells = json_loads(details, 0, NULL);
    for (size_t column = 0; column < json_array_size(cells); column++) {
        const char *title = json_string_value(json_array_get(json_array_get(cells, column), 0));
        const char *cell = json_string_value(json_array_get(json_array_get(cells, column), 1));
        if (title && cell && cell[0] && is_login(title, cell) &&
            read_participant(cell).platform == NO_PLATFORM) {
            text_addf(identity, "%s=%s\n", title, cell);
        }
    }
    json_decref(cells);
}

static bool spans_match(Span left, Span right) {
    size_t same = 0;
    while (same < left.length && same < right.length &&
           ascii_lower(left.start[same]) == ascii_lower(right.start[same])) {
        same++;
    }
    return same == left.length && same == right.length;
}

static Span title_of(Span line) {
    return (Span){line.start, strcspn(line.start, "=")};
}

Span next_identity_value(Span *rest) {
    Span line = span_next_line(rest);
    size_t skipped = title_of(line).length + 1;
    return skipped < line.length ? (Span){line.start + skipped, line.length - skipped}
                                 : span_of("");
}

bool identity_has(const Text *identity, Span value) {
    for (Span rest = span_of(text_string(identity)); value.length > 0 && rest.length > 0;) {
        if (spans_match(next_identity_value(&rest), value)) {
            return true;
        }
    }
    return false;
}

Sameness compare_identities(const Text *left, const Text *right) {
    bool agrees = false;
    bool differs = false;
    for (Span ours = span_of(text_string(left)); ours.length > 0;) {
        Span our_line = span_next_line(&ours);
        for (Span theirs = span_of(text_string(right)); theirs.length > 0;) {
            Span their_line = span_next_line(&theirs);
            if (spans_match(title_of(our_line), title_of(their_line))) {
                *(spans_match(our_line, their_line) ? &agrees : &differs) = true;
            }
        }
    }
    return agrees ? (differs ? PARTLY_SAME : SAME_STUDENT) : differs ? OTHER_STUDENT : UNCOMPARED;
}
