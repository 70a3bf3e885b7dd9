#include "course/recognition.h"

#include "roster/identity.h"
#include "store/tournament.h"

#include <stdlib.h>
#include <string.h>

/* From the weakest to the surest. */
typedef enum {
    SOMEONE_ELSE,
    NAMESAKE, /* The same name with another id or address, which may be a corrected one. */
    PERHAPS,
    BY_ALIKE_NAME,
    BY_NAME,
    BY_IDENTITY
} Recognition;

typedef struct {
    const RosterRow *row;
    Name name;
    Name plain_name;
    Text identity;
} Candidate;

/* "Lée, Ann" becomes "ann lee". */
static Name plain_name(const char *name) {
    const char *comma = strchr(name, ',');
    Text in_order = {0}, words = {0};
    text_addf(&in_order, "%s %.*s", comma ? comma + 1 : name, comma ? (int)(comma - name) : 0,
              name);
    write_plain_words(span_of(text_string(&in_order)), &words);
    text_free(&in_order);
    Name plain;
    JOIN_INTO(plain.text, words.length > 0 ? words.data : name);
    text_free(&words);
    return plain;
}

bool names_are_alike(const char *left, const char *right) {
    return strcmp(plain_name(left).text, plain_name(right).text) == 0;
}

/* Free its identity. */
static Candidate candidate_of(const RosterRow *row) {
    Candidate candidate = {.row = row, .name = without_number(row->name)};
    candidate.plain_name = plain_name(candidate.name.text);
    write_identity(text_string(&row->details), &candidate.identity);
    return candidate;
}

static bool has_address(const Candidate *candidate) {
    return strchr(text_string(&candidate->identity), '@') != NULL;
}

/* Each system has its own titles for the same columns, so this compares only the cells. */
static bool shares_value(const Candidate *known, const Candidate *given, bool must_be_address) {
    for (Span rest = span_of(text_string(&given->identity)); rest.length > 0;) {
        Span value = next_identity_value(&rest);
        if ((!must_be_address || memchr(value.start, '@', value.length)) &&
            identity_has(&known->identity, value)) {
            return true;
        }
    }
    return false;
}

static Recognition recognise(const Candidate *known, const Candidate *given) {
    const StudentId *ids[] = {&known->row->id, &given->row->id};
    /* Moodle's numbers are left out, since each assignment has new ones. */
    if (ids[0]->platform == CANVAS && ids[1]->platform == CANVAS) {
        return is_same_student(ids[0], ids[1]) ? BY_IDENTITY : SOMEONE_ELSE;
    }
    Sameness sameness = compare_identities(&known->identity, &given->identity);
    bool is_alike = strcmp(known->plain_name.text, given->plain_name.text) == 0;
    if (sameness == SAME_STUDENT || (is_alike && shares_value(known, given, false))) {
        return BY_IDENTITY;
    }
    if (shares_value(known, given, true)) {
        return sameness == UNCOMPARED ? BY_IDENTITY : PERHAPS;
    }
    if (!is_alike) {
        return sameness == PARTLY_SAME ? PERHAPS : SOMEONE_ELSE;
    }
    if (sameness == OTHER_STUDENT || (has_address(known) && has_address(given))) {
        return NAMESAKE;
    }
    return names_match(known->name.text, given->name.text) ? BY_NAME : BY_ALIKE_NAME;
}

typedef struct {
    const Students *students;
    const Roster *roster;
    Candidate *known; /* One for each of the students. */
    int *found;
} Recogniser;

static bool recognise_row(const Recogniser *recogniser, size_t index, Error *error) {
    const RosterRow *row = &recogniser->roster->rows[index];
    Candidate given = candidate_of(row);
    Recognition best = NAMESAKE;
    unsigned equals = 0;
    int found = NOBODY;
    for (size_t i = 0; i < recogniser->students->roster.count; i++) {
        Recognition each = recognise(&recogniser->known[i], &given);
        equals = each > best ? 1 : equals + (each == best);
        found = each > best ? (int)i : found;
        best = each > best ? each : best;
    }
    text_free(&given.identity);
    recogniser->found[index] = found;
    return found == NOBODY || (best != PERHAPS && equals == 1) ||
           refuse(error,
                  "line %u: it is not clear whether %s is the course's %s. Give both rosters a "
                  "column with an id or an email address, and make it agree",
                  row->line, row->name.text, recogniser->known[found].row->name.text);
}

/* The first row that is that student, or NOBODY. */
static int row_of(const Recogniser *recogniser, int student) {
    for (size_t row = 0; row < recogniser->roster->count; row++) {
        if (recogniser->found[row] == student) {
            return (int)row;
        }
    }
    return NOBODY;
}

static bool check_not_twice(const Recogniser *recogniser, size_t index, Error *error) {
    const RosterRow *rows = recogniser->roster->rows;
    int first = row_of(recogniser, recogniser->found[index]);
    return first == (int)index ||
           refuse(error, "lines %u and %u could both be the course's %s", rows[first].line,
                  rows[index].line, recogniser->known[recogniser->found[index]].row->name.text);
}

/* A row with a student's name is certainly someone else only if that student has a row too. */
static bool check_is_new(const Recogniser *recogniser, size_t index, Error *error) {
    const RosterRow *row = &recogniser->roster->rows[index];
    Candidate given = candidate_of(row);
    bool ok = true;
    for (size_t i = 0; ok && i < recogniser->students->roster.count; i++) {
        ok = recognise(&recogniser->known[i], &given) != NAMESAKE ||
             row_of(recogniser, (int)i) != NOBODY ||
             refuse(error,
                    "line %u: the course has a student called %s with another id or address. If "
                    "this is a second one, list both. If it is the same student, give 'course "
                    "enrol' a roster of only this line, and name them with --student",
                    row->line, row->name.text);
    }
    text_free(&given.identity);
    return ok;
}

bool students_recognise(const Students *students, const Roster *roster, int *found, Error *error) {
    size_t count = students->roster.count;
    Recogniser recogniser = {students, roster, calloc(count + 1, sizeof(Candidate)), NULL};
    recogniser.found = found;
    if (!recogniser.known) {
        return fail_no_memory(error);
    }
    for (size_t i = 0; i < count; i++) {
        recogniser.known[i] = candidate_of(&students->roster.rows[i]);
    }
    bool ok = true;
    for (size_t row = 0; ok && row < roster->count; row++) {
        ok = recognise_row(&recogniser, row, error);
    }
    for (size_t row = 0; ok && row < roster->count; row++) {
        ok = (found[row] == NOBODY ? check_is_new : check_not_twice)(&recogniser, row, error);
    }
    for (size_t i = 0; i < count; i++) {
        text_free(&recogniser.known[i].identity);
    }
    free(recogniser.known);
    return ok;
}

static bool is_called(const Students *students, size_t index, const char *name) {
    Candidate student = candidate_of(&students->roster.rows[index]);
    bool fits = names_match(student.row->name.text, name) ||
                names_are_alike(student.name.text, name) ||
                names_match(students->items[index].nickname.text, name) ||
                identity_has(&student.identity, span_of(name));
    text_free(&student.identity);
    return fits;
}

static unsigned count_called(const Students *students, const char *name, bool is_dropped,
                             size_t *last) {
    unsigned count = 0;
    for (size_t i = 0; i < students->roster.count; i++) {
        if (students->items[i].is_dropped == is_dropped && is_called(students, i, name)) {
            *last = i;
            count++;
        }
    }
    return count;
}

bool students_find(const Students *students, const char *typed, size_t *index, Error *error) {
    Name name;
    if (!name_tidy(typed, MAX_NAME_CHARACTERS, &name, error)) {
        return false;
    }
    unsigned count = count_called(students, name.text, false, index);
    count = count > 0 ? count : count_called(students, name.text, true, index);
    if (count > 1) {
        return refuse(error,
                      "%u students are called '%s'. Give an email address, an id or a nickname, "
                      "which 'course status' shows",
                      count, name.text);
    }
    return count == 1 ||
           refuse(error, "no student is called '%s': 'course status' lists them", name.text);
}
