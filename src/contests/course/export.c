#include "course/export.h"

#include "course/deadlines.h"
#include "course/students.h"
#include "course/versions.h"
#include "system/file.h"
#include "system/tree.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* An earlier export's files would be entered too, so the folder must hold nothing. */
static bool make_empty_folder(const char *folder, Error *error) {
    if (rmdir(folder) != 0 && errno != ENOENT) {
        return refuse(error, "%.300s: this must be a new or empty folder", folder);
    }
    return (file_make_parents(folder) && mkdir(folder, S_IRWXU) == 0) ||
           refuse(error, "%.300s: cannot make this folder: %s", folder, strerror(errno));
}

/* Two names can become one when the characters that a file's name cannot have are replaced. */
static bool make_students_folder(const char *folder, const char *name, Text *path, Error *error) {
    Name stem = name_as_file(name);
    for (unsigned number = 1;; number++) {
        text_clear(path);
        text_addf(path, number == 1 ? "%s/%s" : "%s/%s (%u)", folder, stem.text, number);
        if (mkdir(text_string(path), 0755) == 0) {
            return true;
        }
        if (errno != EEXIST) {
            return fail(error, ERROR_SYSTEM, "%.300s: %s", text_string(path), strerror(errno));
        }
    }
}

static bool export_version(Course *course, uint32_t version, const char *folder, const char *name,
                           Error *error) {
    VersionFile file = {0};
    Text path = {0};
    bool ok = version_read_file(course, version, &file, error) &&
              make_students_folder(folder, name, &path, error);
    text_addf(&path, "/%s", file.name.text);
    ok = ok && succeeded(path.status, error) && file_replace(path.data, &file.bytes, error);
    text_free(&path);
    text_free(&file.bytes);
    return ok;
}

static bool check_fixed(Course *course, const Deadline *deadline, const Students *students,
                        Moment now, Error *error) {
    if (deadline->moment >= now) {
        return refuse(error, "%s has not passed: it is at %s", deadline->name.text,
                      MOMENT_TEXT(deadline->moment));
    }
    for (size_t i = 0; i < students->roster.count; i++) {
        Grade grade = grade_of(course, deadline->id, students->items[i].id, now);
        if (grade.stage == BEING_GRADED && !grade.is_frozen) {
            return refuse(error, "an upload of %s has not been checked yet: run 'course run' first",
                          students->roster.rows[i].name.text);
        }
    }
    return true;
}

static bool export_all(Course *course, const Deadline *deadline, const Students *students,
                       Moment now, const char *folder, Text *notes, Error *error) {
    bool ok =
        check_fixed(course, deadline, students, now, error) && make_empty_folder(folder, error);
    for (size_t i = 0; ok && i < students->roster.count; i++) {
        const char *name = students->roster.rows[i].name.text;
        Grade grade = grade_of(course, deadline->id, students->items[i].id, now);
        if (grade.version > 0) {
            ok = export_version(course, grade.version, folder, name, error);
        } else if (!students->items[i].is_dropped) {
            text_addf(notes, "Left out: %s has %s.\n", name,
                      grade.is_frozen ? "no version that worked" : "an extension");
        }
    }
    return ok;
}

bool course_export(Course *course, const char *typed, const char *folder, Text *notes,
                   Error *error) {
    Deadline deadline;
    Students students = {0};
    Moment now = moment_now();
    Moment next = 0;
    if (!deadline_find(course, typed, &deadline, error) || !deadlines_close(course, &next, error)) {
        return false;
    }
    database_begin(course->file, READING);
    bool ok = students_load(course, &students, error) &&
              export_all(course, &deadline, &students, now, folder, notes, error);
    students_free(&students);
    return database_end(course->file, ok, error);
}
