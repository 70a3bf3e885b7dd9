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

static bool make_draft(const Workshop *workshop, Path *draft, Error *error) {
    char name[40];
    snprintf(name, sizeof name, DRAFT "%ld-XXXXXX", (long)getpid());
    *draft = path_in(workshop->folder, name);
    return (mkdtemp(draft->text) && chmod(draft->text, 0755) == 0) ||
           cannot_write(workshop->folder, error);
}

static bool make_folder(Workshop *workshop, const char *folder, Error *error) {
    const char *scratch = getenv("TMPDIR");
    Path temporary = path_in(scratch && scratch[0] ? scratch : "/tmp", "underboss-XXXXXX");
    const char *path = folder ? folder : temporary.text;
    bool is_there =
        folder ? mkdir(folder, S_IRWXU) == 0 || errno == EEXIST : mkdtemp(temporary.text) != NULL;
    workshop->is_temporary = !folder;
    workshop->folder = is_there ? realpath(path, NULL) : NULL;
    return workshop->folder || cannot_write(path, error);
}

bool workshop_open(Workshop *workshop, const char *folder, const Submissions *submissions,
                   bool wants_sandbox, Error *error) {
    Path empty;
    if (!make_folder(workshop, folder, error) || !make_draft(workshop, &empty, error)) {
        return false;
    }
    Text secrets = {0};
    text_addf(&secrets, "%s\n", workshop->folder);
    text_add(&secrets, text_string(&submissions->places));
    bool ok = succeeded(secrets.status, error) &&
              sandbox_open(&workshop->sandbox, wants_sandbox, empty.text, secrets.data, error);
    text_free(&secrets);
    rmdir(empty.text);
    return ok;
}

/* Turns a refusal into the product's fault. */
static bool blame(Product *product, const char *verdict, const Error *error) {
    if (error->kind == ERROR_SYSTEM) {
        return false;
    }
    text_addf(&product->fault, "%s: %s", verdict, error->message);
    return true;
}

/* The bot and its log move into place together, so nobody finds half of them. Another run may have
 * been first with the same. */
static bool build_into(const Workshop *workshop, const char *top, const char *draft,
                       const char *home, Product *product, Error *error) {
    Path made = path_in(draft, "made");
    Path bot = path_in(made.text, "bot");
    const Text *command = &product->recipe.build;
    if (mkdir(made.text, 0755) != 0 || (command->length == 0 && rename(top, bot.text) != 0)) {
        return cannot_write(workshop->folder, error);
    }
    if (command->length > 0 &&
        !run_build(&workshop->sandbox, command->data, top, bot.text, &product->log, error)) {
        return blame(product, "did not build", error);
    }
    return file_replace(path_in(made.text, "log").text, &product->log, error) &&
           (rename(made.text, home) == 0 || is_folder(home) ||
            cannot_write(workshop->folder, error));
}

static bool find_or_build(const Workshop *workshop, const char *name, const char *top,
                          const char *draft, Product *product, Error *error) {
    const char *traits[] = {name, product->fingerprint.digits, text_string(&product->recipe.build),
                            workshop->sandbox.is_on ? "in" : "out", NULL};
    Path home = path_in(workshop->folder, fingerprint_strings(traits).digits);
    text_add(&product->folder, path_in(home.text, "bot").text);
    if (!is_folder(home.text)) {
        return build_into(workshop, top, draft, home.text, product, error);
    }
    Error ignored;
    if (!file_read(path_in(home.text, "log").text, 1 << 20, &product->log, &ignored) ||
        !utf8_is_safe(text_string(&product->log))) {
        text_clear(&product->log);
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
                      Product *product, Error *error) {
    const char *run = submission->run.length > 0 ? submission->run.data : NULL;
    bool ok = submission_gather(submission, path_in(draft, "files").text, gathered, error) &&
              recipe_find(gathered->top.data, run, &product->recipe, &gathered->warnings, error) &&
              take_fingerprint(gathered, run, &product->fingerprint, error) &&
              submission_add_numbered_copies(submission, gathered, error);
    text_add(&product->warnings, text_string(&gathered->warnings));
    if (ok) {
        return true;
    }
    /* The reason stands in for the files, so that a mended hand-in is seen to differ. */
    product->fingerprint = fingerprint_strings((const char *[]){error->message, run, NULL});
    return blame(product, "cannot be used", error);
}

bool workshop_prepare(const Workshop *workshop, const Submission *submission, const char *name,
                      bool builds, Product *product, Error *error) {
    Path draft;
    if (!make_draft(workshop, &draft, error)) {
        return false;
    }
    Gathered gathered = {0};
    bool ok = look_into(submission, draft.text, &gathered, product, error) &&
              (!builds || product->fault.length > 0 ||
               find_or_build(workshop, name, gathered.top.data, draft.text, product, error));
    tree_remove(draft.text);
    gathered_free(&gathered);
    return ok && succeeded(product->folder.status, error) &&
           succeeded(product->fault.status, error);
}

typedef struct {
    const Product *products;
    unsigned count;
} InUse;

static bool sweep_entry(void *context, TreeEntry *entry, Error *error) {
    (void)error;
    const InUse *in_use = context;
    const char *name = entry->name;
    bool is_waste =
        strlen(name) == sizeof(Fingerprint) - 1 && !name[strspn(name, "0123456789abcdef")];
    for (unsigned i = 0; i < in_use->count; i++) {
        is_waste &= !strstr(text_string(&in_use->products[i].folder), name);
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

void workshop_sweep(const Workshop *workshop, const Product *products, unsigned count) {
    Error ignored;
    tree_walk(workshop->folder, sweep_entry, &(InUse){products, count}, &ignored);
}

void workshop_close(Workshop *workshop) {
    if (workshop->folder && workshop->is_temporary) {
        tree_remove(workshop->folder);
    } else if (workshop->folder) {
        rmdir(workshop->folder); /* If nothing was built. */
    }
    free(workshop->folder);
    sandbox_free(&workshop->sandbox);
}

void product_free(Product *product) {
    recipe_free(&product->recipe);
    text_free(&product->folder);
    text_free(&product->log);
    text_free(&product->warnings);
    text_free(&product->fault);
}
