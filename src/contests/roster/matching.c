/* The rows are matched in passes, from the surest evidence to the weakest:
 *   1. the column `folder`;
 *   2. the student's number, if the roster is Canvas's or Moodle's own;
 *   3. the name together with a number from a column such as "ID";
 *   4. the name alone, or a login;
 *   5. any other cell, such as the last name, which gets a warning.
 * A submission that an earlier pass has given away is not considered again. */
#include "roster/matching.h"

#include "match/seat.h"
#include "sandbox/command.h"
#include "submissions/warning.h"
#include "support/list.h"
#include "system/stamp.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef enum {
    UNCLAIMED,
    BY_FOLDER,
    BY_PLATFORM_ID,
    BY_NAME_AND_NUMBER,
    BY_NAME,
    BY_OTHER_CELL
} Pass;

typedef struct {
    Submissions *submissions;
    Text letters[MAX_SUBMISSIONS]; /* Each submission's name, as write_letters gives it. */
    Pass claimed[MAX_SUBMISSIONS];
    Text *notes;
} Matcher;

/* Adds a name's letters and digits, in lower case and without accents. */
static void write_letters(Span name, Text *letters) {
    Text words = {0};
    write_plain_words(name, &words);
    for (const char *at = text_string(&words); *at; at++) {
        text_add_bytes(letters, at, *at != ' ');
    }
    text_free(&words);
}

/* Adds one spelling a line, for each rotation of the name's words. So "Ann Lee" also
 * matches "Lee, Ann" and Canvas's "leeann". */
static void write_spellings(const char *name, Text *spellings) {
    Text words = {0};
    write_plain_words(span_of(name), &words);
    for (const char *cut = text_string(&words); (cut = strchr(cut, ' ')) && cut[1]; cut++) {
        write_letters(span_of(cut), spellings);
        write_letters((Span){words.data, (size_t)(cut - words.data)}, spellings);
        text_add(spellings, "\n");
    }
    text_free(&words);
}

/* File names often have "mueller" for Müller. */
static void write_without_umlauts(const char *name, Text *text) {
    static const char *const umlauts[][2] = {{"ä", "ae"}, {"ö", "oe"}, {"ü", "ue"},
                                             {"Ä", "Ae"}, {"Ö", "Oe"}, {"Ü", "Ue"}};
    while (*name) {
        size_t found = 0;
        while (found < COUNT_OF(umlauts) && strncmp(name, umlauts[found][0], 2) != 0) {
            found++;
        }
        bool is_umlaut = found < COUNT_OF(umlauts);
        text_add_bytes(text, is_umlaut ? umlauts[found][1] : name, is_umlaut ? 2 : 1);
        name += is_umlaut ? 2 : 1;
    }
}

static bool has_line(const Text *lines, const char *wanted) {
    for (Span rest = span_of(text_string(lines)); wanted[0] && rest.length > 0;) {
        if (span_is(span_next_line(&rest), wanted)) {
            return true;
        }
    }
    return false;
}

/* One row, ready to be compared with every submission. */
typedef struct {
    const RosterRow *row;
    Text spellings;
} Student;

static bool has_their_name(const Matcher *matcher, const Student *student, unsigned index) {
    return has_line(&student->spellings, text_string(&matcher->letters[index])) ||
           has_line(&student->row->logins, matcher->submissions->items[index].name.text);
}

/* Whether the roster and the file have different numbers from the same platform. */
static bool is_someone_else(const RosterRow *row, const Submission *submission) {
    return row->id.platform != NO_PLATFORM && row->id.platform == submission->id.platform &&
           !is_same_student(&row->id, &submission->id);
}

/* For a plain file such as "Ann Lee 41.py" or "41_lee_ann.zip". */
static bool has_their_name_and_number(const Student *student, const Text *letters) {
    const char *all = text_string(letters);
    int start = (int)strcspn(all, "0123456789");
    int length = (int)strspn(all + start, "0123456789");
    Name number;
    Name name;
    snprintf(number.text, sizeof number.text, "%.*s", length, all + start);
    snprintf(name.text, sizeof name.text, "%.*s%s", start, all, all + start + length);
    return has_line(&student->row->numbers, number.text) &&
           has_line(&student->spellings, name.text);
}

static bool is_theirs(const Matcher *matcher, const Student *student, unsigned index, Pass pass) {
    const Submission *submission = &matcher->submissions->items[index];
    const RosterRow *row = student->row;
    if (is_someone_else(row, submission)) {
        return false;
    }
    switch (pass) {
    case BY_PLATFORM_ID:
        return is_same_student(&row->id, &submission->id);
    case BY_NAME_AND_NUMBER:
        return has_their_name_and_number(student, &matcher->letters[index]) ||
               (has_their_name(matcher, student, index) &&
                has_line(&row->numbers, submission->id.number));
    case BY_NAME:
        return has_their_name(matcher, student, index);
    case BY_OTHER_CELL:
        return has_line(&row->other_cells, submission->name.text);
    case UNCLAIMED:
    case BY_FOLDER:
        break;
    }
    return false;
}

static bool refuse_unclear(const RosterRow *row, Error *error) {
    return refuse(error,
                  "it is not clear which submission is that of '%.80s': add a column 'folder', and "
                  "name it there, or write \"" NO_FOLDER "\" for none",
                  row->name.text);
}

/* Fails if two submissions fit the row, or if its only submission also fits an earlier row. */
static bool claim(Matcher *matcher, const Student *student, Pass pass, int *found, Error *error) {
    for (unsigned i = 0; i < matcher->submissions->listed; i++) {
        bool is_taken = matcher->claimed[i] != UNCLAIMED && matcher->claimed[i] < pass;
        if (is_taken || !is_theirs(matcher, student, i, pass)) {
            continue;
        }
        if (*found != NOBODY || matcher->claimed[i] == pass) {
            return refuse_unclear(student->row, error);
        }
        *found = (int)i;
        matcher->claimed[i] = pass;
    }
    return true;
}

static int find_unclaimed_at(const Matcher *matcher, const char *path) {
    Stamp wanted = stamp_of(path);
    for (unsigned i = 0; wanted.exists && i < matcher->submissions->listed; i++) {
        const Submission *submission = &matcher->submissions->items[i];
        for (size_t k = 0; matcher->claimed[i] == UNCLAIMED && k < submission->file_count; k++) {
            if (stamps_same_file(wanted, stamp_of(submission->files[k].path.data))) {
                return (int)i;
            }
        }
    }
    return NOBODY;
}

/* The path is tried inside the folder of submissions first, and then as it stands. */
static bool claim_folder(Matcher *matcher, const RosterRow *row, int *found, Error *error) {
    Submissions *submissions = matcher->submissions;
    if (row->command.length > 0 && !words_split(&(Words){0}, row->command.data, error)) {
        return false;
    }
    Text inside = {0};
    if (submissions->folder) {
        text_addf(&inside, "%s/%s", submissions->folder, row->folder.data);
    }
    const char *path = access(text_string(&inside), F_OK) == 0 ? inside.data : row->folder.data;
    int listed = find_unclaimed_at(matcher, path);
    bool ok = listed != NOBODY || submissions_add(submissions, path, error);
    text_free(&inside);
    if (ok) {
        *found = listed != NOBODY ? listed : (int)submissions->count - 1;
        matcher->claimed[*found] = BY_FOLDER;
        text_add(&submissions->items[*found].run, text_string(&row->command));
    }
    return ok;
}

static bool names_a_folder(const RosterRow *row) {
    return row->folder.length > 0 && !is_withdrawn(row) &&
           !names_computer(text_string(&row->command));
}

static bool needs_a_search(const RosterRow *row) {
    return row->folder.length == 0 && row->command.length == 0;
}

/* Moodle numbers a group's folder by the group, and that number may also be some student's. */
static bool check_not_a_group(const Matcher *matcher, const RosterRow *row, Error *error) {
    Text group = {0};
    write_letters(span_of(text_string(&row->group)), &group);
    bool is_group = false;
    for (unsigned i = 0; group.length > 0 && i < matcher->submissions->listed; i++) {
        is_group |= strcmp(group.data, text_string(&matcher->letters[i])) == 0;
    }
    text_free(&group);
    return !is_group || refuse(error,
                               "'%.80s' handed in as a group: leave out --roster to grade the "
                               "groups, or name each student's submission in a column 'folder'",
                               row->group.data);
}

/* Canvas spells names in ASCII, in its own way. So words that are not ASCII are not compared. */
static bool has_their_ascii_words(const Student *student, const Text *letters) {
    Text words = {0};
    write_plain_words(span_of(student->row->name.text), &words);
    bool has_all = true;
    for (Span rest = span_trim(span_of(text_string(&words))); rest.length > 0;) {
        Span word = span_next_word(&rest);
        bool is_ascii = strspn(word.start, "abcdefghijklmnopqrstuvwxyz") == word.length;
        has_all &=
            !is_ascii || memmem(text_string(letters), letters->length, word.start, word.length);
    }
    text_free(&words);
    return has_all;
}

/* Looks again at one row and one submission, once every match has been made. */
static bool review_pair(const Matcher *matcher, const Student *student, int found, unsigned index,
                        Error *error) {
    const RosterRow *row = student->row;
    Submission *submission = &matcher->submissions->items[index];
    bool is_left_over = matcher->claimed[index] == UNCLAIMED;
    if (is_left_over && found == NOBODY && is_anonymous(&submission->id)) {
        return refuse(error, "the submissions are anonymous, so they cannot be matched with "
                             "students: leave out --roster");
    }
    bool has_name = has_their_name(matcher, student, index);
    if (is_left_over && submission->id.platform == NO_PLATFORM &&
        (has_name || has_their_name_and_number(student, &matcher->letters[index]))) {
        return refuse_unclear(row, error);
    }
    if (is_left_over && has_name && found == NOBODY) {
        text_addf(matcher->notes,
                  "Warning: %s has the number %s, so the submission with that name and the number "
                  "%s is taken to be someone else's.\n",
                  row->name.text, row->id.number, submission->id.number);
    } else if (found == (int)index && matcher->claimed[index] == BY_OTHER_CELL) {
        add_warning(
            &submission->doubts,
            "The file '%s' has neither this student's full name nor their login. It matches "
            "only another cell of their row.",
            submission->name.text);
    } else if (found == (int)index && !has_name &&
               !has_their_ascii_words(student, &matcher->letters[index])) {
        text_addf(matcher->notes, "Matched by number, though the names differ: %s and %s (%s).\n",
                  row->name.text, submission->name.text, row->id.number);
    }
    return true;
}

static bool review(const Matcher *matcher, const Student *student, int found, Error *error) {
    bool ok = check_not_a_group(matcher, student->row, error);
    for (unsigned i = 0; ok && i < matcher->submissions->listed; i++) {
        ok = review_pair(matcher, student, found, i, error);
    }
    return ok;
}

/* A withdrawn student's files may still be in the export. They must not enter as a stranger's. */
static void set_aside_files(Matcher *matcher, const Student *student) {
    for (unsigned i = 0; i < matcher->submissions->listed; i++) {
        bool is_found = false;
        for (Pass pass = BY_PLATFORM_ID; pass <= BY_NAME; pass++) {
            is_found |= matcher->claimed[i] == UNCLAIMED && is_theirs(matcher, student, i, pass);
        }
        if (is_found) {
            matcher->claimed[i] = BY_FOLDER; /* That column's minus sign has decided. */
            matcher->submissions->items[i].is_set_aside = true;
            text_addf(matcher->notes,
                      "Passed over: the files of %s, whose column 'folder' says \"" NO_FOLDER
                      "\".\n",
                      student->row->name.text);
        }
    }
}

/* Two more steps follow the passes. */
enum { SETTING_ASIDE = BY_OTHER_CELL + 1, REVIEWING };

static bool take_step(Matcher *matcher, const RosterRow *row, unsigned step, int *found,
                      Error *error) {
    if (step == BY_FOLDER) {
        *found = NOBODY;
        return !names_a_folder(row) || claim_folder(matcher, row, found, error);
    }
    bool is_needed = step == SETTING_ASIDE
                         ? is_withdrawn(row)
                         : needs_a_search(row) && (step == REVIEWING || *found == NOBODY);
    if (!is_needed) {
        return true;
    }
    Student student = {.row = row};
    Text other_name = {0};
    write_without_umlauts(row->name.text, &other_name);
    write_spellings(row->name.text, &student.spellings);
    write_spellings(text_string(&other_name), &student.spellings);
    bool ok = succeeded(student.spellings.status, error);
    if (step == SETTING_ASIDE) {
        set_aside_files(matcher, &student);
    } else {
        ok = ok && (step == REVIEWING ? review(matcher, &student, *found, error)
                                      : claim(matcher, &student, (Pass)step, found, error));
    }
    text_free(&other_name);
    text_free(&student.spellings);
    return ok;
}

bool match_submissions(const Roster *roster, Submissions *submissions, int *found, Text *notes,
                       Error *error) {
    Matcher matcher = {.submissions = submissions, .notes = notes};
    bool ok = true;
    for (unsigned i = 0; i < submissions->listed; i++) {
        write_letters(span_of(submissions->items[i].name.text), &matcher.letters[i]);
        ok = ok && succeeded(matcher.letters[i].status, error);
    }
    for (unsigned step = BY_FOLDER; ok && step <= REVIEWING; step++) {
        for (size_t i = 0; ok && i < roster->count; i++) {
            ok = take_step(&matcher, &roster->rows[i], step, &found[i], error) ||
                 (roster->rows[i].line > 0 && fail_within(error, "line %u", roster->rows[i].line));
        }
    }
    for (unsigned i = 0; i < submissions->listed; i++) {
        text_free(&matcher.letters[i]);
    }
    return ok;
}
