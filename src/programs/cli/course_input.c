#include "cli/course_input.h"

#include "cli/text_files.h"
#include "course/recognition.h"
#include "support/utf8.h"

#include <stdio.h>
#include <string.h>

bool with_course(const Args *args, Access access, CourseFunction *use, Error *error) {
    Course course = {0};
    bool ok = course_open(&course, args->words[0], access, error) && use(args, &course, error) &&
              (access == READING || database_checkpoint(course.file, error));
    course_close(&course);
    return ok;
}

bool require_option(const Args *args, OptionId option, Error *error) {
    return args->options[option] ||
           fail(error, ERROR_USAGE, "'%s' needs --%s %s", args->command->name, options[option].name,
                options[option].value);
}

/* The first name that is not plain ASCII, or null. It shows whether the encoding was right. */
static const char *accented_name(const Roster *roster) {
    for (size_t i = 0; i < roster->count; i++) {
        const char *name = roster->rows[i].name.text;
        if (utf8_length(name) < strlen(name)) {
            return name;
        }
    }
    return NULL;
}

bool read_class_list(const Args *args, Roster *roster, Error *error) {
    if (!require_option(args, OPTION_ROSTER, error)) {
        return false;
    }
    TextFile file = {.path = args->options[OPTION_ROSTER]};
    RosterOptions layout = {.has_submissions = true,
                            .name_column = args->options[OPTION_NAME_COLUMN]};
    bool ok = read_text_file(args, &file, MAX_ROSTER_BYTES, error) &&
              roster_read(text_file_span(&file), layout, roster, error);
    return finish_text_file(&file, ok, accented_name(roster), error);
}

bool read_student(Course *course, const char *typed, uint32_t *id, Name *name, Error *error) {
    Students students = {0};
    size_t index = 0;
    bool ok =
        students_load(course, &students, error) && students_find(&students, typed, &index, error) &&
        (!students.items[index].is_dropped ||
         refuse(error, "%s was dropped from the course", students.roster.rows[index].name.text));
    if (ok) {
        *id = students.items[index].id;
        *name = students.roster.rows[index].name;
    }
    students_free(&students);
    return ok;
}

void print_notes(Text *notes) {
    fputs(text_string(notes), stderr);
    text_free(notes);
}
