/* The commands that set a course up: `course new`, `set`, `enrol`, `drop` and `deadline`. */
#include "cli/bots.h"
#include "cli/course_input.h"
#include "cli/inputs.h"
#include "cli/run.h"
#include "course/create.h"
#include "course/deadlines.h"
#include "course/enrol.h"
#include "terminal/screen.h"

#include <stdio.h>

static bool read_changeable(const Args *args, CourseSettings *settings, Error *error) {
    const char *marks = args->options[OPTION_MARKS];
    const char *names = args->options[OPTION_NAMES];
    if (names) {
        Span typed = span_trim(span_of(names));
        settings->shows_names = span_is(typed, "real");
        if (!settings->shows_names && !span_is(typed, "nicknames")) {
            return fail(error, ERROR_USAGE, "--names is real or nicknames, and not '%.40s'", names);
        }
    }
    return !marks || marks_read(marks, settings, error);
}

static bool read_settings(const Args *args, CourseSettings *settings, Error *error) {
    const char *levels = args->options[OPTION_LEVELS];
    return read_rules(args, &settings->rules, error) &&
           read_bot_limits(args, &settings->limits, error) &&
           (!levels || levels_read(levels, settings, error)) &&
           option_number(args, OPTION_GAMES, 2, MAX_LEVEL_GAMES, &settings->games, error) &&
           (settings->games % 2 == 0 ||
            fail(error, ERROR_USAGE,
                 "--games must be even, as each deal is played from both sides")) &&
           read_changeable(args, settings, error);
}

static bool print_settings(const CourseSettings *settings, Error *error) {
    Text text = {0};
    text_addf(
        &text,
        "Each version plays %u games against each level. The marks for winning most of them are ",
        settings->games);
    write_marks(settings, &text);
    text_addf(&text, ". Classmates see %s.", settings->shows_names ? "real names" : "nicknames");
    return print_paragraph("", &text, error);
}

bool run_course_new(const Args *args, Error *error) {
    CourseSettings settings = course_defaults();
    Roster roster = {0};
    Text notes = {0}, text = {0};
    bool ok = read_settings(args, &settings, error) && read_class_list(args, &roster, error) &&
              course_create(args->words[0], &settings, &roster, &notes, error);
    if (ok) {
        print_notes(&notes);
        text_addf(&text, "Made a course of %zu student%s. 'course links' prints their links.\n",
                  roster.count, plural((unsigned)roster.count));
        ok = print_text(&text, error) && print_settings(&settings, error);
    }
    text_free(&notes);
    roster_free(&roster);
    return ok;
}

static bool warn_of_passed_deadlines(Course *course, Error *error) {
    Deadlines deadlines;
    database_begin(course->file, READING);
    deadlines_load(course, &deadlines);
    for (unsigned i = 0; i < deadlines.count && deadlines.items[i].moment <= moment_now(); i++) {
        fprintf(stderr, "Warning: this can also change the marks of %s, which has passed.\n",
                deadlines.items[i].name.text);
    }
    return database_end(course->file, true, error);
}

static bool change_settings(const Args *args, Course *course, Error *error) {
    return read_changeable(args, &course->settings, error) && course_save_changes(course, error) &&
           (!args->options[OPTION_MARKS] || warn_of_passed_deadlines(course, error)) &&
           print_settings(&course->settings, error);
}

bool run_course_set(const Args *args, Error *error) {
    return with_course(args, WRITING, change_settings, error);
}

static bool enrol(const Args *args, Course *course, Error *error) {
    const char *student = args->options[OPTION_STUDENT];
    bool has_roster = !student || args->options[OPTION_ROSTER];
    Roster roster = {0};
    Text notes = {0};
    bool ok = !has_roster || read_class_list(args, &roster, error);
    if (student) {
        ok = ok && student_enrol(course, student, has_roster ? &roster : NULL, &notes, error);
    } else {
        ok = ok && (students_enrol(course, &roster, &notes, error) ||
                    fail_within(error, "%.200s", args->options[OPTION_ROSTER]));
    }
    text_add(&notes, notes.length > 0 ? "" : "Nobody is new.\n");
    ok = ok && print_text(&notes, error);
    text_free(&notes);
    roster_free(&roster);
    return ok;
}

bool run_course_enrol(const Args *args, Error *error) {
    return with_course(args, WRITING, enrol, error);
}

static bool drop(const Args *args, Course *course, Error *error) {
    uint32_t id = 0;
    Name name;
    if (!read_student(course, args->words[1], &id, &name, error) ||
        !student_drop(course, id, error)) {
        return false;
    }
    Text text = {0};
    text_addf(&text, "Dropped %s. Their versions and games are kept.\n", name.text);
    return print_text(&text, error);
}

bool run_course_drop(const Args *args, Error *error) {
    return with_course(args, WRITING, drop, error);
}

/* A date and a time without quotes are two words. */
static bool read_moment(const Args *args, Moment *moment, Error *error) {
    char typed[128];
    *moment = moment_now();
    if (args->word_count == 2) {
        return true;
    }
    JOIN_INTO(typed, args->words[2], " ", args->word_count > 3 ? args->words[3] : "");
    Span trimmed = span_trim(span_of(typed));
    typed[(size_t)(trimmed.start - typed) + trimmed.length] = '\0';
    return span_is(trimmed, "now") || moment_read(typed, moment, error);
}

static bool change_extension(const Args *args, Course *course, Moment moment, Text *text,
                             Error *error) {
    Deadline deadline;
    uint32_t id = 0;
    Name name;
    if (!deadline_find(course, args->words[1], &deadline, error) ||
        !read_student(course, args->options[OPTION_STUDENT], &id, &name, error)) {
        return false;
    }
    if (args->options[OPTION_REMOVE]) {
        text_addf(text, "Removed the extension of %s for %s.\n", deadline.name.text, name.text);
        return deadline_end_extension(course, &deadline, id, error);
    }
    text_addf(text, "Extended %s for %s to %s.\n", deadline.name.text, name.text,
              MOMENT_TEXT(moment));
    if (deadline.moment <= moment_now()) {
        text_add(text, "Their marks change only if another version is active then.\n");
    }
    return deadline_extend(course, &deadline, id, moment, error);
}

static bool remove_deadline(const Args *args, Course *course, Text *text, Error *error) {
    Deadline deadline;
    if (!deadline_find(course, args->words[1], &deadline, error)) {
        return false;
    }
    text_addf(text, "Removed %s, which was at %s.\n", deadline.name.text,
              MOMENT_TEXT(deadline.moment));
    return deadline_remove(course, &deadline, error);
}

static bool set_deadline(const Args *args, Course *course, Moment moment, Text *text,
                         Error *error) {
    Deadline deadline;
    bool is_new = false;
    if (!deadline_set(course, args->words[1], moment, &deadline, &is_new, error)) {
        return false;
    }
    text_addf(text, is_new ? "New deadline: %s is at %s.\n" : "Moved %s to %s.\n",
              deadline.name.text, MOMENT_TEXT(moment));
    if (moment <= moment_now()) {
        text_add(text, "That has passed, so 'course serve' or 'course run' will grade it.\n");
    }
    return true;
}

static bool change_deadline(const Args *args, Course *course, Error *error) {
    bool removes = args->options[OPTION_REMOVE] != NULL;
    Moment moment = 0;
    Text text = {0};
    if (removes && args->word_count > 2) {
        return fail(error, ERROR_USAGE, "--remove takes no time");
    }
    bool ok = read_moment(args, &moment, error) &&
              (args->options[OPTION_STUDENT] ? change_extension(args, course, moment, &text, error)
               : removes                     ? remove_deadline(args, course, &text, error)
                                             : set_deadline(args, course, moment, &text, error)) &&
              print_text(&text, error);
    text_free(&text);
    return ok;
}

bool run_course_deadline(const Args *args, Error *error) {
    return with_course(args, WRITING, change_deadline, error);
}
