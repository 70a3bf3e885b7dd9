#include "submissions/builder.h"

#include "submissions/build_command.h"
#include "submissions/gather.h"
#include "support/utf8.h"
#include "system/file.h"
#include "system/tree.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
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
    return builder->folder || cannot_write(path, error);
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
static bool blame(Build *build, const char *verdict, const Error *error) {
    if (error->kind == ERROR_SYSTEM) {
        return false;
    }
    text_addf(&build->fault, "%s: %s", verdict, error->message);
    return true;
}

/* The bot and its log move into place together, so nobody finds half of them. Another run may have
 * been first with the same. */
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
        return blame(build, "did not build", error);
    }
    return file_replace(path_in(made.text, "log").text, &build->log, error) &&
           (rename(made.text, home) == 0 || is_folder(home) ||
            cannot_write(builder->folder, error));
}

static bool find_or_build(const Builder *builder, const char *name, const char *top,
                          const char *draft, Build *build, Error *error) {
    const char *traits[] = {name, build->fingerprint.digits, text_string(&build->recipe.build),
                            builder->sandbox.is_on ? "in" : "out", NULL};
    Path home = path_in(builder->folder, fingerprint_strings(traits).digits);
    text_add(&build->folder, path_in(home.text, "bot").text);
    if (!is_folder(home.text)) {
        return build_into(builder, top, draft, home.text, build, error);
    }
    Error ignored;
    if (!file_read(path_in(home.text, "log").text, 1 << 20, &build->log, &ignored) ||
        !utf8_is_safe(text_string(&build->log))) {
        text_clear(&build->log);
    }
    return true;
}

/* Two hand-ins are the same bot if they have the same files and the same command from the roster.
 */
static bool take_fingerprint(const Gathered *gathered, const char *run, Fingerprint *fingerprint,
                             Error *error) {
    Fingerprint kept;
    Text files = {0};
    bool ok = fingerprint_folder(gathered->top.data, &kept, error);
    text_addf(&files, "%s%s", kept.digits, text_string(&gathered->replaced));
    *fingerprint = fingerprint_strings((const char *[]){text_string(&files), run, NULL});
    ok = ok && succeeded(files.status, error);
    text_free(&files);
    return ok;
}

static bool look_into(const Submission *submission, const char *draft, Gathered *gathered,
                      Build *build, Error *error) {
    const char *run = submission->run.length > 0 ? submission->run.data : NULL;
    bool ok = submission_gather(submission, path_in(draft, "files").text, gathered, error) &&
              recipe_find(gathered->top.data, run, &build->recipe, &gathered->warnings, error) &&
              take_fingerprint(gathered, run, &build->fingerprint, error) &&
              submission_add_numbered_copies(submission, gathered, error);
    text_add(&build->warnings, text_string(&gathered->warnings));
    if (ok) {
        return true;
    }
    /* The reason stands in for the files, so that a mended hand-in is seen to differ. */
    build->fingerprint = fingerprint_strings((const char *[]){error->message, run, NULL});
    return blame(build, "cannot be used", error);
}

bool builder_prepare(const Builder *builder, const Submission *submission, const char *name,
                     bool builds, Build *build, Error *error) {
    Path draft;
    if (!make_draft(builder, &draft, error)) {
        return false;
    }
    Gathered gathered = {0};
    bool ok = look_into(submission, draft.text, &gathered, build, error) &&
              (!builds || build->fault.length > 0 ||
               find_or_build(builder, name, gathered.top.data, draft.text, build, error));
    tree_remove(draft.text);
    gathered_free(&gathered);
    return ok && succeeded(build->folder.status, error) && succeeded(build->fault.status, error);
}

typedef struct {
    const Build *builds;
    unsigned count;
} InUse;

static bool sweep_entry(void *context, TreeEntry *entry, Error *error) {
    (void)error;
    const InUse *in_use = context;
    const char *name = entry->name;
    bool is_waste =
        strlen(name) == sizeof(Fingerprint) - 1 && !name[strspn(name, "0123456789abcdef")];
    for (unsigned i = 0; i < in_use->count; i++) {
        is_waste &= !strstr(text_string(&in_use->builds[i].folder), name);
    }
    pid_t owner = strncmp(name, DRAFT, strlen(DRAFT)) == 0
                      ? (pid_t)strtol(name + strlen(DRAFT), NULL, 10)
                      : 0;
    if (is_waste || (owner > 0 && kill(owner, 0) != 0 && errno == ESRCH)) {
        tree_remove(entry->path);
    }
    entry->descends = false;
    return true;
}

void builder_sweep(const Builder *builder, const Build *builds, unsigned count) {
    Error ignored;
    tree_walk(builder->folder, sweep_entry, &(InUse){builds, count}, &ignored);
}

void builder_close(Builder *builder) {
    if (builder->folder && builder->is_temporary) {
        tree_remove(builder->folder);
    } else if (builder->folder) {
        rmdir(builder->folder); /* If nothing was built. */
    }
    free(builder->folder);
    sandbox_free(&builder->sandbox);
}

void build_free(Build *build) {
    recipe_free(&build->recipe);
    text_free(&build->folder);
    text_free(&build->log);
    text_free(&build->warnings);
    text_free(&build->fault);
}
