#include "submissions/listing.h"

#include "submissions/litter.h"
#include "submissions/paths.h"
#include "submissions/sources.h"
#include "support/utf8.h"
#include "system/tree.h"

#include <stdio.h>
#include <string.h>

/* What the name of a file or folder tells. */
typedef struct {
    Span student;
    Span key;           /* Empty unless a course's system named it. */
    char own_name[256]; /* As the student had it. */
} Label;

static size_t digits_at(const char *text) {
    return strspn(text, "0123456789");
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
    const char *kind = end + strlen(mark);
    label->student = (Span){
        name,
        (size_t)((number > name && number < end && number[-1] == '_' ? number - 1 : end) - name)};
    label->key = (Span){name, (size_t)(end - name)};
    JOIN_INTO(label->own_name, strchr(kind, '_') ? strchr(kind, '_') + 1 : "");
    return true;
}

/* Canvas turns bot.py into bot-1.py when it is handed in again. */
static void drop_copy_number(char *name) {
    char *dash = strrchr(name, '-');
    size_t digits = dash ? digits_at(dash + 1) : 0;
    if (digits > 0 && digits <= 2 && dash[1 + digits] == '.') {
        memmove(dash, dash + 1 + digits, strlen(dash + 1 + digits) + 1);
    }
}

/* "leeann_1234_56789_bot.py", with LATE_ after the first part if it was. */
static bool read_canvas_label(const char *name, Label *label) {
    enum { FEWEST_DIGITS = 3 };
    Span student = {name, strcspn(name, "_")};
    const char *user = name + student.length + (name[student.length] != '\0');
    user += span_is((Span){user, strnlen(user, 5)}, "late_") ? 5 : 0;
    const char *file = user + digits_at(user);
    if (digits_at(user) < FEWEST_DIGITS || *file++ != '_' || digits_at(file) < FEWEST_DIGITS ||
        file[digits_at(file)] != '_') {
        return false;
    }
    label->student = student;
    label->key = (Span){user, digits_at(user)};
    JOIN_INTO(label->own_name, file + digits_at(file) + 1);
    drop_copy_number(label->own_name);
    return true;
}

static Span without_extension(const char *name) {
    size_t ending = extension_of(name).length;
    Span stem = {name, strlen(name) - (ending > 0 ? ending + 1 : 0)};
    bool is_tar = stem.length > 4 && span_is((Span){name + stem.length - 4, 4}, ".tar");
    stem.length -= is_tar ? 4 : 0;
    return stem;
}

static Label read_label(const char *name, bool is_file) {
    Label label = {.student = is_file ? without_extension(name) : span_of(name)};
    JOIN_INTO(label.own_name, name);
    if (!read_moodle_label(name, &label)) {
        read_canvas_label(name, &label);
    }
    return label;
}

/* No file's name is a reason to turn a student away. */
static Name name_of(Span student) {
    char typed[256];
    Name name;
    Error ignored;
    snprintf(typed, sizeof typed, "%.*s", (int)student.length, student.start);
    utf8_make_safe(typed);
    typed[utf8_start_size(typed, MAX_NAME_CHARACTERS)] = '\0';
    return name_clean(typed, &name, &ignored) ? name : (Name){"Unnamed"};
}

static Submission *find_by_key(Submissions *submissions, Span key) {
    for (unsigned i = 0; key.length > 0 && i < submissions->count; i++) {
        if (span_is(key, text_string(&submissions->items[i].key))) {
            return &submissions->items[i];
        }
    }
    return NULL;
}

static bool add_part(Submissions *submissions, Submission *submission, const char *path,
                     const Label *label, Error *error) {
    if (!submission) {
        if (submissions->count == MAX_SUBMISSIONS) {
            return refuse(error, "too many submissions: the limit is %d", MAX_SUBMISSIONS);
        }
        submission = &submissions->items[submissions->count++];
        submission->name = name_of(label->student);
        text_addf(&submission->key, "%.*s", (int)label->key.length,
                  label->key.length > 0 ? label->key.start : "");
    }
    text_add_bytes(&submission->parts, path, strlen(path) + 1);
    text_add_bytes(&submission->parts, label->own_name, strlen(label->own_name) + 1);
    return succeeded(submission->parts.status, error) && succeeded(submission->key.status, error);
}

typedef struct {
    Submissions *submissions;
    Text *notes;
} Listing;

static bool list_entry(void *context, TreeEntry *entry, Error *error) {
    const Listing *listing = context;
    bool is_file = !is_folder(entry->path);
    Label label = read_label(entry->name, is_file);
    entry->descends = false;
    if (entry->name[0] == '.' || is_litter(entry->name) ||
        span_is(extension_of(entry->name), "builds")) {
        return true;
    }
    if (is_file && label.key.length == 0 && !language_of(entry->name) &&
        !is_archive_name(entry->name)) {
        utf8_make_safe(label.own_name);
        text_addf(listing->notes, "Passed over: %s is no folder, archive or source file.\n",
                  label.own_name);
        return true;
    }
    return add_part(listing->submissions, find_by_key(listing->submissions, label.key), entry->path,
                    &label, error);
}

bool submissions_list(Submissions *submissions, const char *folder, Text *notes, Error *error) {
    if (is_archive_name(folder) && is_ordinary_file(folder)) {
        return refuse(error, "%.200s: this is an archive: unpack it, and give the folder", folder);
    }
    text_addf(&submissions->places, "%s\n", folder);
    bool ok =
        tree_walk(folder, list_entry, &(Listing){submissions, notes}, error) &&
        (submissions->count > 0 || refuse(error, "it has no folders, archives or source files"));
    submissions->folder = folder;
    submissions->listed = submissions->count;
    return ok || fail_within(error, "%.200s", folder);
}

bool submissions_add(Submissions *submissions, const char *path, Error *error) {
    char name[256];
    size_t end = strlen(path);
    while (end > 1 && path[end - 1] == '/') {
        end--;
    }
    size_t start = end;
    while (start > 0 && path[start - 1] != '/') {
        start--;
    }
    snprintf(name, sizeof name, "%.*s", (int)(end - start), path + start);
    Label label = read_label(name, !is_folder(path));
    text_addf(&submissions->places, "%s\n", path);
    return add_part(submissions, NULL, path, &label, error);
}

void submissions_free(Submissions *submissions) {
    for (unsigned i = 0; i < submissions->count; i++) {
        text_free(&submissions->items[i].key);
        text_free(&submissions->items[i].parts);
        text_free(&submissions->items[i].run);
    }
    text_free(&submissions->places);
    submissions->count = 0;
}
