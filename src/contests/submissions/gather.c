#include "submissions/gather.h"

#include "submissions/paths.h"
#include "submissions/recipe.h"
#include "submissions/sources.h"
#include "submissions/top_folder.h"
#include "submissions/warning.h"
#include "system/tree.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const Submission *submission;
    Gathered *gathered;
    const char *upload; /* The name of the file that is being unpacked. */
} Gathering;

static FileName plain_name(const Submission *submission, const SubmittedFile *file) {
    return submission->id.platform == CANVAS ? without_copy_number(file->name) : file->name;
}

static bool has_file_named(const Submission *submission, const char *name) {
    for (size_t i = 0; i < submission->file_count; i++) {
        if (strcmp(submission->files[i].name.text, name) == 0) {
            return true;
        }
    }
    return false;
}

/* layer-2.txt also replaces layer-1.txt as layer.txt, but both stay under their own names. That
 * needs no warning. */
static void note_replaced(void *context, const char *path, const Fingerprint *replaced) {
    const Gathering *gathering = context;
    text_add(&gathering->gathered->replaced, replaced->digits);
    if (language_of(path) || is_recipe_name(path) || has_file_named(gathering->submission, path)) {
        add_warning(&gathering->gathered->warnings,
                    "'%s' was handed in more than once: the upload '%s' replaces an earlier one.",
                    path, gathering->upload);
    }
}

static bool unpack_files(const Submission *submission, const Sandbox *sandbox, const char *folder,
                         Gathered *gathered, Error *error) {
    Gathering gathering = {submission, gathered, ""};
    Unpacker unpacker = {
        .folder = folder, .sandbox = sandbox, .on_replace = note_replaced, .context = &gathering};
    TopSearch search = {.has_command = submission->run.length > 0};
    search.is_fixed = search.has_command && is_folder(submission_path(submission));
    for (size_t i = 0; i < submission->file_count; i++) {
        const SubmittedFile *file = &submission->files[i];
        gathering.upload = file->name.text;
        if (!unpack_path(&unpacker, file->path.data, plain_name(submission, file).text, error)) {
            return false;
        }
        search.has_loose_files |= submission->file_count > 1 && is_archive_name(file->name.text);
    }
    if (!is_folder(folder)) {
        return refuse(error, "it is empty");
    }
    text_add(&gathered->top, folder);
    return succeeded(gathered->top.status, error) &&
           find_top_folder(&unpacker, search, &gathered->top, &gathered->warnings, error);
}

static bool take_packed_copies(Gathered *gathered, Error *error) {
    Text packed = {0};
    text_addf(&packed, "%s/" COPIES_FOLDER, gathered->top.data);
    bool ok = succeeded(packed.status, error);
    if (ok && is_folder(packed.data)) {
        Fingerprint fingerprint;
        ok = fingerprint_folder(packed.data, &fingerprint, error) &&
             (rename(packed.data, gathered->copies.data) == 0 ||
              fail(error, ERROR_SYSTEM, "cannot move '" COPIES_FOLDER "': %s", strerror(errno)));
        text_add(&gathered->replaced, fingerprint.digits);
    }
    text_free(&packed);
    return ok;
}

static bool make_numbered_copies(const Submission *submission, const char *folder, Error *error) {
    Unpacker unpacker = {.folder = folder};
    bool ok = true;
    for (size_t i = 0; ok && i < submission->file_count; i++) {
        const SubmittedFile *file = &submission->files[i];
        Text copy = {0};
        text_addf(&copy, "%s/%s", folder, file->name.text);
        bool is_needed = strcmp(plain_name(submission, file).text, file->name.text) != 0 &&
                         is_ordinary_file(file->path.data) && !is_archive_name(file->name.text) &&
                         !is_ordinary_file(text_string(&copy));
        ok = !is_needed || unpack_path(&unpacker, file->path.data, file->name.text, error);
        text_free(&copy);
    }
    return ok;
}

bool submission_gather(const Submission *submission, const Sandbox *sandbox, const char *draft,
                       Gathered *gathered, Error *error) {
    Text files = {0};
    text_addf(&files, "%s/files", draft);
    text_addf(&gathered->copies, "%s/copies", draft);
    bool ok = succeeded(files.status, error) && succeeded(gathered->copies.status, error) &&
              unpack_files(submission, sandbox, files.data, gathered, error) &&
              take_packed_copies(gathered, error) &&
              make_numbered_copies(submission, gathered->copies.data, error) &&
              succeeded(gathered->replaced.status, error);
    text_free(&files);
    return ok;
}

bool gathered_add_copies(const Gathered *gathered, Error *error) {
    return !is_folder(gathered->copies.data) ||
           move_new_entries(gathered->copies.data, gathered->top.data, error);
}

void gathered_write_warnings(const Submission *submission, const Gathered *gathered,
                             Text *warnings) {
    text_add(warnings, text_string(&submission->doubts));
    if (gathered->warnings.length > 0) {
        text_addf(warnings, "%s%s", warnings->length > 0 ? " " : "", gathered->warnings.data);
    }
}

void gathered_free(Gathered *gathered) {
    text_free(&gathered->top);
    text_free(&gathered->copies);
    text_free(&gathered->replaced);
    text_free(&gathered->warnings);
}
