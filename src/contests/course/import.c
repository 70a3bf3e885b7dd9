#include "course/import.h"

#include "course/builds.h"
#include "course/recognition.h"
#include "roster/matching.h"
#include "store/tournament.h"
#include "support/utf8.h"
#include "system/file.h"
#include "system/tree.h"

#include <stdlib.h>

typedef struct {
    Course *course;
    Students students;
    Submissions submissions;
    int owners[MAX_SUBMISSIONS]; /* For each submission: the index of its student, or NOBODY. */
    Builder builder;
    Text *notes;
    unsigned refused;
} Import;

/* `students[row]` is the student of each row, or NOBODY. */
static bool match_rows(Import *import, const Roster *roster, const int *students, Error *error) {
    int found[MAX_STUDENTS_EVER];
    bool ok = match_submissions(roster, &import->submissions, found, import->notes, error);
    for (size_t row = 0; ok && row < roster->count; row++) {
        if (found[row] != NOBODY) {
            import->owners[found[row]] = students[row];
        }
    }
    return ok;
}

static bool match_by_own_roster(Import *import, Error *error) {
    Roster roster = import->students.roster;
    int students[MAX_STUDENTS_EVER];
    roster.rows = malloc((roster.count + 1) * sizeof *roster.rows);
    if (!roster.rows) {
        return fail_no_memory(error);
    }
    for (size_t i = 0; i < roster.count; i++) {
        roster.rows[i] = import->students.roster.rows[i];
        roster.rows[i].name = without_number(roster.rows[i].name);
        if (roster.rows[i].id.platform == MOODLE) {
            roster.rows[i].id = (StudentId){0}; /* Each assignment numbers the students anew. */
        }
        students[i] = (int)i;
    }
    bool ok = match_rows(import, &roster, students, error);
    free(roster.rows);
    return ok || fail_within(error, "give this export's own list, such as Moodle's grading "
                                    "worksheet, as --roster");
}

static bool find_owners(Import *import, const Roster *roster, Error *error) {
    for (unsigned i = 0; i < MAX_SUBMISSIONS; i++) {
        import->owners[i] = NOBODY;
    }
    int students[MAX_ROSTER_ROWS];
    return roster ? students_recognise(&import->students, roster, students, error) &&
                        match_rows(import, roster, students, error)
                  : match_by_own_roster(import, error);
}

/* The end of a name is kept, since its extension says what it is. */
static Name short_file_name(const char *given) {
    size_t length = utf8_length(given);
    size_t extra = length > MAX_FILE_NAME_CHARACTERS ? length - MAX_FILE_NAME_CHARACTERS : 0;
    Name name;
    JOIN_INTO(name.text, given + utf8_start_size(given, extra));
    return name;
}

/* A single file is stored as it came. Anything else is packed into one archive. */
static bool read_submission(Import *import, const Submission *submission, VersionFile *file,
                            Text *warnings, Error *error) {
    const SubmittedFile *first = &submission->files[0];
    if (submission->file_count == 1 && submission->run.length == 0 &&
        is_ordinary_file(first->path.data)) {
        FileName name =
            submission->id.platform == CANVAS ? without_copy_number(first->name) : first->name;
        file->name = short_file_name(name.text);
        text_add(warnings, text_string(&submission->doubts));
        return file_read(first->path.data, (size_t)MAX_UPLOAD_MEBIBYTES << 20, &file->bytes, error);
    }
    file->name = (Name){"submission.zip"};
    return (import->builder.folder ||
            open_course_builder(&import->builder, import->course->path, NULL, error)) &&
           builder_pack(&import->builder, submission, &file->bytes, warnings, error);
}

static bool store(Import *import, size_t student, const Upload *upload, Error *error) {
    Course *course = import->course;
    uint32_t id = import->students.items[student].id;
    const char *name = import->students.roster.rows[student].name.text;
    uint32_t number = 0;
    database_begin(course->file, WRITING);
    bool is_same = is_same_as_latest(course, id, upload);
    bool ok = database_end(course->file, is_same || version_add(course, id, upload, &number, error),
                           error);
    if (ok && is_same) {
        text_addf(import->notes, "Unchanged: %s\n", name);
    } else if (ok) {
        text_addf(import->notes, "Added: %s, version %u%s\n", name, number,
                  upload->is_late ? " (late)" : "");
    }
    return ok;
}

static bool add_submission(Import *import, const Submission *submission, size_t student,
                           Error *error) {
    VersionFile file = {0};
    Text warnings = {0};
    bool ok = read_submission(import, submission, &file, &warnings, error);
    Upload upload = {file.name.text, (Span){text_string(&file.bytes), file.bytes.length},
                     submission->is_late, text_string(&warnings)};
    ok = ok && store(import, student, &upload, error);
    text_free(&file.bytes);
    text_free(&warnings);
    return ok;
}

/* One student's bad submission does not stop the others. */
static bool add_or_note(Import *import, unsigned index, Error *error) {
    const Submission *submission = &import->submissions.items[index];
    int student = import->owners[index];
    if (submission->is_set_aside) {
        return true;
    }
    if (student == NOBODY) {
        import->refused++;
        text_addf(import->notes, "NOT ADDED: %s matches no student of the course.\n",
                  submission->name.text);
        return true;
    }
    const char *name = import->students.roster.rows[student].name.text;
    if (import->students.items[student].is_dropped) {
        text_addf(import->notes, "Passed over: %s was dropped from the course.\n", name);
    } else if (!add_submission(import, submission, (size_t)student, error)) {
        import->refused++;
        text_addf(import->notes, "NOT ADDED: %s: %s\n", name, error->message);
        return error->kind != ERROR_SYSTEM && error->kind != ERROR_DAMAGED;
    }
    return true;
}

/* They would be graded on an earlier version, and the teacher may not expect that. */
static void note_absent(const Import *import) {
    enum { MOST_NAMES = 20 };
    bool is_present[MAX_STUDENTS_EVER] = {false};
    for (unsigned i = 0; i < import->submissions.count; i++) {
        if (import->owners[i] != NOBODY) {
            is_present[import->owners[i]] = true;
        }
    }
    unsigned count = 0;
    for (size_t i = 0; i < import->students.roster.count; i++) {
        if (!is_present[i] && !import->students.items[i].is_dropped && count++ < MOST_NAMES) {
            text_addf(import->notes, "Nothing new: %s\n",
                      import->students.roster.rows[i].name.text);
        }
    }
    if (count > MOST_NAMES) {
        text_addf(import->notes, "Nothing new from %u more.\n", count - MOST_NAMES);
    }
}

static bool add_all(Import *import, Error *error) {
    unsigned count = import->submissions.count;
    for (unsigned i = 0; i < count; i++) {
        if (!add_or_note(import, i, error)) {
            return false;
        }
    }
    note_absent(import);
    return import->refused == 0 ||
           refuse(error, "%u of %u submissions were not added", import->refused, count);
}

bool course_import(Course *course, const char *folder, const Roster *roster, Text *notes,
                   Error *error) {
    Import *import = calloc(1, sizeof *import);
    if (!import) {
        return fail_no_memory(error);
    }
    import->course = course;
    import->notes = notes;
    bool ok = students_load(course, &import->students, error) &&
              submissions_list(&import->submissions, folder, notes, error) &&
              find_owners(import, roster, error) && add_all(import, error);
    builder_close(&import->builder);
    submissions_free(&import->submissions);
    students_free(&import->students);
    free(import);
    return ok;
}
