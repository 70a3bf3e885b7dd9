#include "submissions/label.h"

#include "support/utf8.h"

#include <stdio.h>
#include <string.h>

#define ANONYMOUS "anon_"

bool is_same_student(const StudentId *left, const StudentId *right) {
    return left->platform != NO_PLATFORM && left->platform == right->platform && left->number[0] &&
           strcmp(left->number, right->number) == 0;
}

bool is_anonymous(const StudentId *id) {
    return strncmp(id->number, ANONYMOUS, strlen(ANONYMOUS)) == 0;
}

static size_t digits_at(const char *text) {
    return strspn(text, "0123456789");
}

static Span span_between(const char *start, const char *end) {
    return (Span){start, (size_t)(end - start)};
}

static FileName file_name_of(Span span) {
    FileName name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)span.length, span.start);
    return name;
}

static StudentId student_id(Platform platform, Span number) {
    StudentId id = {.platform = platform};
    snprintf(id.number, sizeof id.number, "%.*s", (int)number.length, number.start);
    return id;
}

/* A strange file name is no reason to turn a student away, so this never fails. */
static Name student_name(Span span) {
    FileName typed = file_name_of(span);
    Name name;
    Error ignored;
    utf8_make_safe(typed.text);
    typed.text[utf8_start_size(typed.text, MAX_NAME_CHARACTERS)] = '\0';
    return name_clean(typed.text, &name, &ignored) ? name : (Name){"Unnamed"};
}

/* Moodle's word for a participant. German has several spellings, such as "Teilnehmer/in". */
static bool is_participant(Span word) {
    static const char *const words[] = {" participant ",  " participante ",  " partecipante ",
                                        " teilnehmerin ", " teilnehmer in ", " deelnemer ",
                                        " uczestnik ",    " участник ",      NULL};
    Text plain = {0};
    write_plain_words(word, &plain);
    bool found = span_is_any(span_of(text_string(&plain)), words);
    text_free(&plain);
    return found;
}

StudentId read_participant(const char *cell) {
    Span word = {cell, strcspn(cell, "0123456789")};
    Span number = span_of(cell + word.length);
    return number.length > 0 && digits_at(number.start) == number.length && is_participant(word)
               ? student_id(MOODLE, number)
               : (StudentId){0};
}

/* Under blind marking Moodle calls everyone "Participant". With its number added, the name is the
 * one in Moodle's own grading table. */
static Name moodle_name(Span name, const StudentId *id) {
    FileName numbered;
    JOIN_INTO(numbered.text, file_name_of(name).text, " ", id->number);
    return student_name(is_participant(name) ? span_of(numbered.text) : name);
}

/* "Ann Lee_1234_assignsubmission_file_", and in a flat export the file's name after that. */
static bool read_moodle_label(const char *name, Label *label) {
    static const char mark[] = "_assignsubmission_";
    const char *end = strstr(name, mark);
    if (!end) {
        return false;
    }
    const char *number = end;
    while (number > name && digits_at(number - 1) > 0) {
        number--;
    }
    bool has_number = number > name && number < end && number[-1] == '_';
    const char *after_kind = strchr(end + strlen(mark), '_');
    label->id = student_id(MOODLE, span_between(has_number ? number : end, end));
    label->student = moodle_name(span_between(name, has_number ? number - 1 : end), &label->id);
    label->prefix = file_name_of(span_between(name, end));
    label->own_name = file_name_of(span_of(after_kind ? after_kind + 1 : ""));
    return true;
}

/* What comes before the user's id in a name from Canvas, without "LATE" and the underscores. */
static Span canvas_student(const char *name, const char *user, bool *is_late) {
    Span whole = span_between(name, user > name ? user - 1 : user);
    Span student = whole;
    if (span_is(student, "late")) {
        student.length = 0;
    } else if (student.length > 5 && span_is((Span){user - 6, 5}, "_late")) {
        student.length -= 5;
    }
    *is_late = student.length < whole.length;
    return student;
}

/* People give their own files names such as Team_1_02_final.zip or hw_3_1001_ann.zip. So short
 * numbers count only in a name that Canvas could have written: a person's name as one word in lower
 * case, and no leading zeros. */
static bool could_be_canvas(Span student, const char *user, const char *upload) {
    static const char *const tasks[] = {
        "hw",       "homework",   "lab",       "assignment", "project", "proj", "week",
        "exercise", "task",       "round",     "part",       "sheet",   "team", "group",
        "bot",      "submission", "underboss", "pset",       NULL};
    if (digits_at(user) == 0 || (digits_at(user) >= 3 && digits_at(upload) >= 3)) {
        return true;
    }
    bool is_task = span_is_any(student, tasks) || student.length == 1;
    return !is_task && user[0] != '0' && upload[0] != '0' &&
           strcspn(student.start, " _-.ABCDEFGHIJKLMNOPQRSTUVWXYZ") >= student.length;
}

/* Tries to read the name as having the user's id at `user`. */
static bool read_canvas_from(const char *name, const char *user, Label *label) {
    bool has_code = strncmp(user, ANONYMOUS, strlen(ANONYMOUS)) == 0;
    const char *end = has_code ? strchr(user + strlen(ANONYMOUS), '_') : user + digits_at(user);
    if (!end || end == user || *end != '_') {
        return false;
    }
    const char *upload = end + 1;
    size_t digits = digits_at(upload);
    bool is_upload = digits > 0 && upload[digits] == '_';
    bool is_typed_in = strcmp(upload, "text.html") == 0 || strcmp(upload, "link.html") == 0;
    bool is_late = false;
    Span student = canvas_student(name, user, &is_late);
    if (!(is_upload || is_typed_in) || (has_code && student.length > 0) ||
        !could_be_canvas(student, user, upload)) {
        return false;
    }
    label->is_late = is_late;
    label->id = student_id(CANVAS, span_between(user, end));
    label->student = student_name(student.length > 0 ? student : span_between(user, end));
    JOIN_INTO(label->prefix.text, file_name_of(student).text, "_", label->id.number);
    label->own_name = file_name_of(span_of(is_upload ? upload + digits + 1 : upload));
    span_to_number((Span){upload, digits}, UINT64_MAX / 16, &label->upload);
    return true;
}

/* "leeann_1234_56789_bot.py" has the student, the user's id, the file's id and the file's name. A
 * late one has LATE_ before the user's id. Under anonymous grading the student is left out. */
static bool read_canvas_label(const char *name, Label *label) {
    for (const char *part = name; !read_canvas_from(name, part, label); part++) {
        part = strchr(part, '_');
        if (!part) {
            return false;
        }
    }
    return true;
}

static Span without_extension(const char *name) {
    size_t ending = extension_of(name).length;
    Span stem = {name, strlen(name) - (ending > 0 ? ending + 1 : 0)};
    bool is_tar = stem.length > 4 && span_is((Span){name + stem.length - 4, 4}, ".tar");
    stem.length -= is_tar ? 4 : 0;
    return stem;
}

static FileName last_part_of(const char *path) {
    const char *end = path + strlen(path);
    while (end > path + 1 && end[-1] == '/') {
        end--;
    }
    const char *start = end;
    while (start > path && start[-1] != '/') {
        start--;
    }
    return file_name_of(span_between(start, end));
}

Label label_read(const char *path, bool is_file) {
    FileName name = last_part_of(path);
    Label label = {.own_name = name};
    if (!read_moodle_label(name.text, &label) && !read_canvas_label(name.text, &label)) {
        label.student = student_name(is_file ? without_extension(name.text) : span_of(name.text));
    }
    return label;
}

/* The length of "-1" or "-UUID" at `dash`, if the file's extension or its end comes next; else 0.
 */
static size_t copy_number_at(const char *dash) {
    enum { UUID_LENGTH = 36 };
    size_t length = digits_at(dash + 1);
    if (strspn(dash + 1, "0123456789abcdef-") == UUID_LENGTH && dash[9] == '-') {
        length = UUID_LENGTH;
    } else if (length == 0 || length > 2) {
        return 0;
    }
    return dash[1 + length] == '.' || dash[1 + length] == '\0' ? 1 + length : 0;
}

FileName without_copy_number(FileName name) {
    for (char *dash = name.text; (dash = strchr(dash, '-')); dash++) {
        size_t length = copy_number_at(dash);
        if (length > 0 && dash > name.text) {
            memmove(dash, dash + length, strlen(dash + length) + 1);
            break;
        }
    }
    return name;
}
