/* `course links`. */
#include "cli/course_input.h"
#include "cli/run.h"
#include "course/links.h"
#include "course/name_columns.h"
#include "http/guards.h"
#include "roster/csv.h"
#include "terminal/screen.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    char text[400];
} PrivateLink;

/* The token is after the `#`, so that it reaches no proxy's log. */
static PrivateLink link_for(const Args *args, const Token *token) {
    const char *origins = args->options[OPTION_ORIGIN];
    Span origin = span_trim((Span){origins, strcspn(origins, ",")});
    origin.length -= origin.length > 0 && origin.start[origin.length - 1] == '/';
    PrivateLink link;
    snprintf(link.text, sizeof link.text, "%.*s/#%s", (int)origin.length, origin.start,
             token->digits);
    return link;
}

static void put_link(JsonWriter *json, const Args *args, const char *name, const Token *token) {
    put_object(json, NULL);
    put_string(json, "name", name);
    put_string(json, "token", token->digits);
    put_string(json, "link", link_for(args, token).text);
    put_end(json);
}

static bool print_teachers(const Args *args, Course *course, Error *error) {
    Token token;
    if (!link_current(course, TEACHER, &token, error)) {
        return false;
    }
    if (args->options[OPTION_JSON]) {
        JsonWriter json = array_writer(INDENTED);
        put_link(&json, args, "Teacher", &token);
        return print_json(&json, error);
    }
    Text text = {0};
    text_addf(&text, "%s\n", link_for(args, &token).text);
    return print_text(&text, error);
}

/* The roster's ids and addresses come along, for a mail merge. `only` is a student, or TEACHER for
 * all of them. */
static bool print_rows(const Args *args, const Course *course, const Students *students,
                       uint32_t only, Error *error) {
    NameColumns columns;
    Text csv = {0};
    JsonWriter json = array_writer(INDENTED);
    choose_name_columns(students, NO_PLATFORM, &columns, NULL, error);
    write_name_titles(&columns, &csv);
    text_add(&csv, ",link\r\n");
    for (size_t i = 0; i < students->roster.count; i++) {
        const CourseStudent *student = &students->items[i];
        Token token = link_token(course, student->id, student->link);
        if (!student->is_dropped && (only == TEACHER || only == student->id)) {
            put_link(&json, args, students->roster.rows[i].name.text, &token);
            write_name_cells(&columns, &students->roster.rows[i], &csv);
            text_addf(&csv, ",%s\r\n", link_for(args, &token).text);
        }
    }
    if (args->options[OPTION_JSON]) {
        text_free(&csv);
        return print_json(&json, error);
    }
    text_free(&json.text);
    return print_text(&csv, error);
}

static bool print_links(const Args *args, Course *course, Error *error) {
    const char *typed = args->options[OPTION_STUDENT];
    uint32_t owner = TEACHER;
    Name name;
    if ((typed && !read_student(course, typed, &owner, &name, error)) ||
        (args->options[OPTION_REPLACE] && !link_replace(course, owner, error))) {
        return false;
    }
    if (args->options[OPTION_TEACHER]) {
        return print_teachers(args, course, error);
    }
    Students students = {0};
    bool ok = students_load(course, &students, error) &&
              print_rows(args, course, &students, owner, error);
    students_free(&students);
    return ok;
}

bool run_course_links(const Args *args, Error *error) {
    bool replaces = args->options[OPTION_REPLACE] != NULL;
    if (replaces && !args->options[OPTION_STUDENT] && !args->options[OPTION_TEACHER]) {
        return fail(error, ERROR_USAGE,
                    "--replace needs --student or --teacher, to say whose link");
    }
    return require_option(args, OPTION_ORIGIN, error) &&
           origins_read(args->options[OPTION_ORIGIN], &(Origins){0}, error) &&
           options_exclusive(args, OPTION_STUDENT, OPTION_TEACHER, error) &&
           with_course(args, replaces ? WRITING : READING, print_links, error);
}
