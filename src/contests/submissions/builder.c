#include "submissions/builder.h"

#include "submissions/build_command.h"
#include "submissions/gather.h"
#include "submissions/pack.h"
#include "support/utf8.h"
#include "system/file.h"
#include "system/tree.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define DRAFT "draft-"

typedef struct {
    char text[PATH_MAX];
} Path;

static Path path_in(const char *folder, const char *name) {
    Path path;
    JOIN_INTO(path.text, folder, "/", name);
    return path;
}

static bool cannot_write(const char *folder, Error *error) {
    return fail(error, ERROR_SYSTEM, "%.300s: cannot build submissions there: %s", folder,
                strerror(errno));
}

static bool make_draft(const Builder *builder, Path *draft, Error *error) {
    char name[40];
    snprintf(name, sizeof name, DRAFT "%ld-XXXXXX", (long)getpid());
    *draft = path_in(builder->folder, name);
    return (mkdtemp(draft->text) && chmod(draft->text, 0755) == 0) ||
           cannot_write(builder->folder, error);
}

static bool make_folder(Builder *builder, const char *folder, Error *error) {
    const char *scratch = getenv("TMPDIR");
    Path temporary = path_in(scratch && scratch[0] ? scratch : "/tmp", "underboss-XXXXXX");
    const char *path = folder ? folder : temporary.text;
    bool is_there =
        folder ? mkdir(folder, S_IRWXU) == 0 || errno == EEXIST : mkdtemp(temporary.text) != NULL;
    builder->is_temporary = !folder;
    builder->folder = is_there ? realpath(path, NULL) : NULL;
    builder->lock = builder->folder ? open(builder->folder, O_RDONLY | O_CLOEXEC) : -1;
    if (builder->lock < 0) {
        return cannot_write(path, error);
    }
    flock(builder->lock, LOCK_SH);
    return true;
}

bool builder_open(Builder *builder, const char *folder, const Submissions *submissions,
                  bool wants_sandbox, Error *error) {
    Path empty;
    if (!make_folder(builder, folder, error) || !make_draft(builder, &empty, error)) {
        return false;
    }
    Text secrets = {0};
    text_addf(&secrets, "%s\n", builder->folder);
    text_add(&secrets, text_string(&submissions->places));
    bool ok = succeeded(secrets.status, error) &&
              sandbox_open(&builder->sandbox, wants_sandbox, empty.text, secrets.data, error);
    text_free(&secrets);
    rmdir(empty.text);
    return ok;
}

/* Turns a refusal into the build's fault. */
static bool blame(Build *build, FaultKind kind, const Error *error) {
    if (error->kind == ERROR_SYSTEM) {
        return false;
    }
    char words[sizeof build->fault.words];
    JOIN_INTO(words, fault_summary(kind), ": ", error->message);
    build->fault = fault_of(kind, words);
    return true;
}

/* A build's home is a folder that holds the folder "bot", and the files "log" and "run". What was
 * built outside the sandbox may not work inside it, so the two have different homes. */
static Fingerprint name_of_home(BuildKey key, bool is_sandboxed) {
    char entrant[16];
    snprintf(entrant, sizeof entrant, "%u", key.entrant);
    return fingerprint_strings(
        (const char *[]){entrant, key.fingerprint, is_sandboxed ? "in" : "out", NULL});
}

static Path home_of(const Builder *builder, BuildKey key) {
    return path_in(builder->folder, name_of_home(key, builder->sandbox.is_on).digits);
}

/* Leaves the text empty if the file is missing or damaged. */
static void read_kept(const Path *home, const char *name, Text *text) {
    Error ignored;
    if (!file_read(path_in(home->text, name).text, 1 << 20, text, &ignored) ||
        !utf8_is_safe(text_string(text))) {
        text_clear(text);
    }
}

bool builder_find(const Builder *builder, BuildKey key, Build *build) {
    Path home = home_of(builder, key);
    Path bot = path_in(home.text, "bot");
    read_kept(&home, "run", &build->recipe.run);
    text_add(&build->folder, bot.text);
    return build->recipe.run.length > 0 && build->folder.status == UB_OK && is_folder(bot.text);
}

/* The home is made in the draft and then renamed, so nobody finds half of it. Another run may have
 * built the same files first, which is as good. */
static bool build_into(const Builder *builder, const char *top, const char *draft, const char *home,
                       Build *build, Error *error) {
    Path made = path_in(draft, "made");
    Path bot = path_in(made.text, "bot");
    const Text *command = &build->recipe.build;
    if (mkdir(made.text, 0755) != 0 || (command->length == 0 && rename(top, bot.text) != 0)) {
        return cannot_write(builder->folder, error);
    }
    if (command->length > 0 &&
        !run_build(&builder->sandbox, command->data, top, bot.text, &build->log, error)) {
        return blame(build, FAULT_BUILD, error);
    }
    return file_replace(path_in(made.text, "log").text, &build->log, error) &&
           file_replace(path_in(made.text, "run").text, &build->recipe.run, error) &&
           (rename(made.text, home) == 0 || is_folder(home) ||
            cannot_write(builder->folder, error));
}

static bool find_or_build(const Builder *builder, unsigned entrant, const char *top,
                          const char *draft, Build *build, Error *error) {
    Path home = home_of(builder, (BuildKey){entrant, build->fingerprint.digits});
    text_add(&build->folder, path_in(home.text, "bot").text);
    if (!is_folder(home.text)) {
        return build_into(builder, top, draft, home.text, build, error);
    }
    read_kept(&home, "log", &build->log);
    return true;
}

/* Two hand-ins are the same bot if they have the same files and the same command from the roster.
 *
 * Release 1.1 left out the uploads that later ones replaced, so its fingerprint is accepted too. It
 * also ran a starter where we now run the student's own bot, and that must count as a change. */
static bool take_fingerprint(const Gathered *gathered, const char *run, const char *known,
                             Build *build, Error *error) {
    Fingerprint kept;
    Text files = {0};
    bool ok = fingerprint_folder(gathered->top.data, &kept, error);
    text_addf(&files, "%s%s", kept.digits, build->recipe.skips_starter ? "+" : "");
    build->fingerprint = fingerprint_strings((const char *[]){text_string(&files), run, NULL});
    if (strcmp(build->fingerprint.digits, known) != 0) {
        text_add(&files, text_string(&gathered->replaced));
        build->fingerprint = fingerprint_strings((const char *[]){text_string(&files), run, NULL});
    }
    ok = ok && succeeded(files.status, error);
    text_free(&files);
    return ok;
}

static const Sandbox *sandbox_for_archives(const Builder *builder) {
    return builder->unpacks_in_sandbox ? &builder->sandbox : NULL;
}

static bool look_into(const Builder *builder, const Submission *submission, const char *known,
                      const char *draft, Gathered *gathered, Build *build, Error *error) {
    const char *run = submission->run.length > 0 ? submission->run.data : NULL;
    bool ok =
        submission_gather(submission, sandbox_for_archives(builder), draft, gathered, error) &&
        recipe_find(gathered->top.data, run, &build->recipe, &gathered->warnings, error) &&
        take_fingerprint(gathered, run, known, build, error) &&
        gathered_add_copies(gathered, error);
    gathered_write_warnings(submission, gathered, &build->warnings);
    if (ok) {
        return true;
    }
    /* The reason stands in for the files, so that a mended hand-in is seen to differ. */
    build->fingerprint = fingerprint_strings((const char *[]){error->message, run, NULL});
    return blame(build, FAULT_UNUSABLE, error);
}

bool builder_prepare(const Builder *builder, const Submission *submission, BuildKey known,
                     bool builds_new, Build *build, Error *error) {
    Path draft;
    if (!make_draft(builder, &draft, error)) {
        return false;
    }
    Gathered gathered = {0};
    bool ok =
        look_into(builder, submission, known.fingerprint, draft.text, &gathered, build, error);
    bool is_wanted = builds_new || strcmp(known.fingerprint, build->fingerprint.digits) == 0;
    if (ok && is_wanted && build->fault.kind == NO_FAULT) {
        ok = find_or_build(builder, known.entrant, gathered.top.data, draft.text, build, error);
    }
    tree_remove(draft.text);
    gathered_free(&gathered);
    return ok && succeeded(build->folder.status, error);
}

bool builder_pack(const Builder *builder, const Submission *submission, Text *zip, Text *warnings,
                  Error *error) {
    Path draft;
    if (!make_draft(builder, &draft, error)) {
        return false;
    }
    Gathered gathered = {0};
    bool ok = submission_gather(submission, sandbox_for_archives(builder), draft.text, &gathered,
                                error) &&
              pack_gathered(&gathered, text_or_null(&submission->run), zip, error);
    gathered_write_warnings(submission, &gathered, warnings);
    tree_remove(draft.text);
    gathered_free(&gathered);
    return ok;
}

typedef struct {
    Fingerprint *homes;
    size_t count;
} KeptBuilds;

static bool is_unused_home(const char *name, const KeptBuilds *kept) {
    bool is_unused =
        strlen(name) == sizeof(Fingerprint) - 1 && !name[strspn(name, "0123456789abcdef")];
    for (size_t i = 0; is_unused && i < kept->count; i++) {
        is_unused = strcmp(name, kept->homes[i].digits) != 0;
    }
    return is_unused;
}

static bool is_abandoned_draft(const char *name) {
    pid_t owner = strncmp(name, DRAFT, strlen(DRAFT)) == 0
                      ? (pid_t)strtol(name + strlen(DRAFT), NULL, 10)
                      : 0;
    return owner > 0 && kill(owner, 0) != 0 && errno == ESRCH;
}

static bool sweep_entry(void *kept, TreeEntry *entry, Error *error) {
    (void)error;
    if (is_unused_home(entry->name, kept) || is_abandoned_draft(entry->name)) {
        tree_remove(entry->path);
    }
    entry->descends = false;
    return true;
}

void builder_remove(const Builder *builder, BuildKey key) {
    tree_remove(home_of(builder, key).text);
}

void builder_sweep(const Builder *builder, const BuildKey *kept, unsigned count) {
    Error ignored;
    KeptBuilds builds = {calloc(2 * (size_t)count + 1, sizeof *builds.homes), 0};
    for (unsigned i = 0; builds.homes && i < count; i++) {
        builds.homes[builds.count++] = name_of_home(kept[i], true);
        builds.homes[builds.count++] = name_of_home(kept[i], false);
    }
    if (builds.homes && flock(builder->lock, LOCK_EX | LOCK_NB) == 0) {
        tree_walk(builder->folder, sweep_entry, &builds, &ignored);
    }
    flock(builder->lock, LOCK_SH);
    free(builds.homes);
}

void builder_close(Builder *builder) {
    if (builder->folder && builder->is_temporary) {
        tree_remove(builder->folder);
    } else if (builder->folder) {
        rmdir(builder->folder); /* If nothing was built. */
    }
    if (builder->folder && builder->lock >= 0) {
        close(builder->lock);
    }
    free(builder->folder);
    sandbox_free(&builder->sandbox);
}

void build_free(Build *build) {
    recipe_free(&build->recipe);
    text_free(&build->folder);
    text_free(&build->log);
    text_free(&build->warnings);
}
