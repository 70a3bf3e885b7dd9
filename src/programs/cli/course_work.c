/* The commands that move versions and results in and out of a course: `course add`, `run`,
 * `recheck`, `grades`, `export` and `backup`. */
#include "cli/course_input.h"
#include "cli/inputs.h"
#include "cli/run.h"
#include "course/deadlines.h"
#include "course/export.h"
#include "course/gradebook.h"
#include "course/import.h"
#include "course/same_files.h"
#include "course/schema.h"
#include "course/worker.h"
#include "store/backup.h"
#include "system/interrupt.h"
#include "terminal/progress.h"
#include "terminal/screen.h"

#include <stdio.h>

/* A teacher who names the deadline first and adds the export afterwards would grade the week
 * before. */
static bool write_reminders(Course *course, Text *notes, Error *error) {
    Deadlines deadlines;
    database_begin(course->file, READING);
    write_same_files(course, notes);
    deadlines_load(course, &deadlines);
    for (unsigned i = deadlines.count; i-- > 0;) {
        if (deadlines.items[i].moment <= moment_now()) {
            text_addf(notes,
                      "Note: %s has passed, so these files count only for later deadlines.\n",
                      deadlines.items[i].name.text);
            break;
        }
    }
    return database_end(course->file, true, error);
}

static bool add(const Args *args, Course *course, Error *error) {
    bool has_roster = args->options[OPTION_ROSTER] != NULL;
    Roster roster = {0};
    Text notes = {0};
    bool ok = (!has_roster || read_class_list(args, &roster, error)) &&
              course_import(course, args->options[OPTION_SUBMISSIONS], has_roster ? &roster : NULL,
                            &notes, error);
    roster_free(&roster);
    /* Some files may have been added before one was refused. */
    Error failure;
    ok = (notes.length == 0 || write_reminders(course, &notes, ok ? error : &failure)) && ok;
    return print_text(&notes, ok ? error : &failure) && ok;
}

bool run_course_add(const Args *args, Error *error) {
    return require_option(args, OPTION_SUBMISSIONS, error) &&
           with_course(args, WRITING, add, error);
}

static bool report_end(Course *course, Error *error) {
    Text text = {0};
    database_begin(course->file, READING);
    uint32_t owed = pairs_owed_games(course);
    write_same_files(course, &text);
    text_add(&text, owed == 0 ? "Every game has been played.\n" : "");
    bool ok = database_end(course->file, true, error) && print_text(&text, error);
    text_free(&text);
    return ok && (owed == 0 || refuse(error,
                                      "%u games are waiting for bots that no longer build. Mend "
                                      "the cause, which is given above, and run this again",
                                      owed));
}

static bool work(const Args *args, Course *course, Error *error) {
    ProgressBar bar;
    WorkerOptions worker = {.reporter = terminal_reporter(&bar)};
    uint32_t seed = 0;
    if (!read_seed_and_jobs(args, &seed, &worker.jobs, error) || !interrupt_catch(error)) {
        return false;
    }
    if (course_work(course, &worker, error)) {
        return report_end(course, error);
    }
    return interrupted() && fail(error, ERROR_SYSTEM, "interrupted; the same command continues");
}

static bool recheck(const Args *args, Course *course, Error *error) {
    (void)args;
    Text text = {0};
    unsigned count = 0;
    if (!recheck_broken_versions(course, &count, error)) {
        return false;
    }
    text_addf(&text, "'course serve' or 'course run' will check %u broken version%s again.\n",
              count, plural(count));
    return print_text(&text, error);
}

bool run_course_recheck(const Args *args, Error *error) {
    return with_course(args, WRITING, recheck, error);
}

bool run_course_run(const Args *args, Error *error) {
    return with_course(args, WRITING, work, error);
}

static bool print_grades(const Args *args, Course *course, Error *error) {
    const char *typed = args->options[OPTION_FOR];
    Span system = span_trim(span_of(typed ? typed : ""));
    Platform platform = span_is(system, "moodle")   ? MOODLE
                        : span_is(system, "canvas") ? CANVAS
                                                    : NO_PLATFORM;
    if (typed && platform == NO_PLATFORM) {
        return fail(error, ERROR_USAGE, "--for is moodle or canvas, and not '%.40s'", typed);
    }
    Text csv = {0}, notes = {0};
    bool ok = write_gradebook(course, platform, &csv, &notes, error) && print_text(&csv, error) &&
              flush_output(error);
    print_notes(&notes);
    text_free(&csv);
    return ok;
}

bool run_course_grades(const Args *args, Error *error) {
    return with_course(args, READING, print_grades, error);
}

static bool export(const Args *args, Course *course, Error *error) {
    Text notes = {0};
    bool ok = course_export(course, args->words[1], args->words[2], &notes, error);
    print_notes(&notes);
    return ok;
}

bool run_course_export(const Args *args, Error *error) {
    return with_course(args, WRITING, export, error);
}

bool run_course_backup(const Args *args, Error *error) {
    return backup_make(args->words[0], &course_schema, args->words[1], error);
}
