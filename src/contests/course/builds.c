#include "course/builds.h"

#include "bots/bot_check.h"
#include "submissions/warning.h"
#include "system/file.h"
#include "system/tree.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

typedef struct {
    char text[PATH_MAX];
} Path;

static Path path_in(const Builds *builds, const char *name) {
    Path path;
    JOIN_INTO(path.text, text_string(&builds->folder), "/", name);
    return path;
}

bool open_course_builder(Builder *builder, const char *course_path, const char *folder,
                         Error *error) {
    Submissions *hidden = calloc(1, sizeof *hidden);
    if (!hidden) {
        return fail_no_memory(error);
    }
    text_addf(&hidden->places, "%s\n%s-wal\n%s-shm\n%s.builds\n", course_path, course_path,
              course_path, course_path);
    builder->unpacks_in_sandbox = true;
    bool ok = succeeded(hidden->places.status, error) &&
              builder_open(builder, folder, hidden, true, error);
    submissions_free(hidden);
    free(hidden);
    return ok;
}

/* A worker that has just been killed may hold the lock for a moment longer. */
static bool wait_for_lock(int descriptor) {
    for (int tries = 0; tries < 20; tries++) {
        if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) {
            return true;
        }
        usleep(100000);
    }
    return false;
}

static bool take_lock(Builds *builds, const char *course_path, Error *error) {
    const char *folder = text_string(&builds->folder);
    bool is_there = mkdir(folder, S_IRWXU) == 0 || errno == EEXIST;
    builds->lock = is_there ? open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    if (builds->lock < 0) {
        return fail(error, ERROR_SYSTEM, "%.300s: cannot build bots there: %s", folder,
                    strerror(errno));
    }
    builds->is_locked = wait_for_lock(builds->lock);
    if (!builds->is_locked) {
        close(builds->lock);
    }
    return builds->is_locked ||
           fail(error, ERROR_BUSY,
                "%.300s: 'course serve' or 'course run' is playing its games already", course_path);
}

static void empty_folder(const Builds *builds) {
    tree_remove(path_in(builds, "bots").text);
    tree_remove(path_in(builds, "uploads").text);
}

bool builds_open(Builds *builds, const char *course_path, Error *error) {
    /* The real path, so that two names for one course lead to the same lock. */
    char real[PATH_MAX];
    text_addf(&builds->folder, "%s.builds", realpath(course_path, real) ? real : course_path);
    if (!succeeded(builds->folder.status, error) || !take_lock(builds, course_path, error)) {
        return false;
    }
    empty_folder(builds);
    return open_course_builder(&builds->builder, course_path, path_in(builds, "bots").text, error);
}

void builds_close(Builds *builds) {
    builder_close(&builds->builder);
    if (builds->is_locked) {
        empty_folder(builds);
        close(builds->lock);
    }
    text_free(&builds->folder);
}

bool builds_have_package(const Builds *builds) {
    const Text *kit = &builds->builder.sandbox.kit;
    Path package;
    JOIN_INTO(package.text, text_string(kit), "/python");
    return kit->length > 0 && is_folder(package.text);
}

bool builds_make(const Builds *builds, uint32_t version, const VersionFile *file, Build *build,
                 Error *error) {
    char name[32];
    snprintf(name, sizeof name, "uploads/%u", version);
    Path folder = path_in(builds, name);
    SubmittedFile submitted = {0};
    JOIN_INTO(submitted.name.text, file->name.text);
    text_addf(&submitted.path, "%s/%s", folder.text, file->name.text);
    Submission submission = {.files = &submitted, .file_count = 1};
    bool ok =
        succeeded(submitted.path.status, error) &&
        (file_make_parents(submitted.path.data) ||
         fail(error, ERROR_SYSTEM, "%.300s: %s", folder.text, strerror(errno))) &&
        file_replace(submitted.path.data, &file->bytes, error) &&
        builder_prepare(&builds->builder, &submission, (BuildKey){version, ""}, true, build, error);
    tree_remove(folder.text);
    text_free(&submitted.path);
    return ok;
}

static bool names_an_error(const char *line) {
    return strstr(line, "Error") || strstr(line, "Exception") || strstr(line, "panicked");
}

/* The teacher sees only a line for each broken bot, and "it crashed" does not say why. */
static Fault fault_with_cause(const Check *check) {
    char cause[160] = "";
    for (Span rest = span_of(text_string(&check->errors)); rest.length > 0;) {
        Span span = span_trim(span_next_line(&rest));
        char line[sizeof cause];
        snprintf(line, sizeof line, "%.*s", (int)span.length, span.start);
        if (names_an_error(line) && strncmp(line, "at ", 3) != 0) {
            JOIN_INTO(cause, line);
        }
    }
    if (check->fault.kind != FAULT_STOPPED || !cause[0]) {
        return check->fault;
    }
    char words[sizeof check->fault.words + sizeof cause + 8];
    JOIN_INTO(words, check->fault.words, " (", cause, ")");
    return fault_of(FAULT_STOPPED, words);
}

bool builds_check(const Builds *builds, const CourseSettings *settings, Build *build,
                  Error *error) {
    BotProgram program = {text_string(&build->recipe.run), &builds->builder.sandbox,
                          text_string(&build->folder)};
    BotProcess process;
    bot_process_init(&process, program, &settings->limits, &settings->rules);
    Check check = {0};
    bool ok = check_bot(&process.bot, &check, error);
    build->fault = fault_with_cause(&check);
    if (!has_passed(&check)) {
        text_clear(&build->log);
        write_evidence(&check, &build->log);
    } else if (is_close_to_limit(&check, &settings->limits)) {
        add_warning(&build->warnings, "Its slowest move took %.0f ms, and it forfeits at %u ms.",
                    check.slowest * 1000, settings->limits.movetime + settings->limits.margin);
    }
    check_free(&check);
    return ok;
}
