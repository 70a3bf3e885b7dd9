#include "arena/claims.h"

#include "arena/entrants.h"
#include "system/stamp.h"

#include <string.h>

static void write_letters(Span name, Text *letters) {
    Text words = {0};
    write_plain_words(name, &words);
    for (const char *at = text_string(&words); *at; at++) {
        text_add_bytes(letters, at, *at != ' ');
    }
    text_free(&words);
}

/* "Ann Lee" is also "Lee, Ann", and Canvas's "leeann". */
static bool is_same_person(const char *name, const Text *theirs) {
    Text words = {0};
    bool same = false;
    write_plain_words(span_of(name), &words);
    for (const char *cut = text_string(&words); !same && (cut = strchr(cut, ' ')); cut++) {
        Text turned = {0};
        write_letters(span_of(cut), &turned);
        write_letters((Span){words.data, (size_t)(cut - words.data)}, &turned);
        same = strcmp(text_string(&turned), text_string(theirs)) == 0;
        text_free(&turned);
    }
    text_free(&words);
    return same;
}

/* An address counts as the login before its @. */
static bool has_login(const CsvReader *row, const char *login) {
    for (unsigned column = 0; column < row->count; column++) {
        const char *cell = csv_cell(row, column);
        if (span_is((Span){cell, strcspn(cell, "@")}, login)) {
            return true;
        }
    }
    return false;
}

static Span last_digits(const char *text) {
    const char *start = text + strlen(text);
    while (start > text && start[-1] >= '0' && start[-1] <= '9') {
        start--;
    }
    return span_of(start);
}

/* Moodle and Canvas put a number for the student in a file's name, and in their own rosters. */
static bool has_number(const CsvReader *row, const Submission *submission) {
    Span number = last_digits(submission->id.number);
    for (unsigned column = 0; number.length > 0 && column < row->count; column++) {
        if (span_is(last_digits(csv_cell(row, column)), number.start)) {
            return true;
        }
    }
    return false;
}

static bool fits(const Submission *submission, const char *name, const CsvReader *row) {
    Text letters = {0};
    write_letters(span_of(submission->name.text), &letters);
    bool is_theirs = is_same_person(name, &letters) || has_login(row, submission->name.text);
    text_free(&letters);
    return is_theirs;
}

bool find_claimed(const Plan *plan, const char *name, const CsvReader *row, int *source,
                  Error *error) {
    unsigned fitting = 0;
    int numbered = NOBODY;
    *source = NOBODY;
    for (unsigned i = 0; i < plan->submissions.listed; i++) {
        if (fits(&plan->submissions.items[i], name, row)) {
            fitting++;
            *source = (int)i;
            numbered = has_number(row, &plan->submissions.items[i]) ? (int)i : numbered;
        }
    }
    *source = numbered != NOBODY ? numbered : *source;
    bool is_clear = (fitting == 1 || numbered != NOBODY) &&
                    entrant_of_submission(&plan->tournament, (unsigned)*source) == NOBODY;
    return fitting == 0 || is_clear ||
           refuse(error,
                  "it is not clear which submission is that of '%.80s': add a column 'folder', and "
                  "name it there, or write - for none",
                  name);
}

int submission_at(const Submissions *submissions, const char *path) {
    Stamp wanted = stamp_of(path);
    for (unsigned i = 0; wanted.exists && i < submissions->listed; i++) {
        if (stamps_same_file(wanted, stamp_of(submission_path(&submissions->items[i])))) {
            return (int)i;
        }
    }
    return NOBODY;
}
