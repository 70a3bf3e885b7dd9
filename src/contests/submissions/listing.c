#include "submissions/listing.h"

#include "submissions/litter.h"
#include "submissions/paths.h"
#include "submissions/sources.h"
#include "support/list.h"
#include "support/utf8.h"
#include "system/tree.h"

#include <stdlib.h>
#include <string.h>

/* The submission that has other files of the same student, or null. */
static Submission *find_by_prefix(Submissions *submissions, const Label *label) {
    for (unsigned i = 0; label->prefix.text[0] && i < submissions->count; i++) {
        if (strcmp(label->prefix.text, submissions->items[i].prefix.text) == 0) {
            return &submissions->items[i];
        }
    }
    return NULL;
}

static bool add_file(Submission *submission, const char *path, const Label *label, Error *error) {
    SubmittedFile *files = list_reserve(submission->files, &submission->file_capacity,
                                        submission->file_count + 1, sizeof *files);
    if (!files) {
        return fail_no_memory(error);
    }
    submission->files = files;
    submission->is_late |= label->is_late;
    size_t place = submission->file_count++;
    for (; place > 0 && files[place - 1].upload > label->upload; place--) {
        files[place] = files[place - 1];
    }
    files[place] = (SubmittedFile){.name = label->own_name, .upload = label->upload};
    text_add(&files[place].path, path);
    return succeeded(files[place].path.status, error);
}

static bool add_submission(Submissions *submissions, const char *path, const Label *label,
                           Error *error) {
    if (submissions->count == MAX_SUBMISSIONS) {
        return refuse(error, "too many submissions: the limit is %d", MAX_SUBMISSIONS);
    }
    Submission *submission = &submissions->items[submissions->count++];
    *submission = (Submission){.name = label->student, .id = label->id, .prefix = label->prefix};
    return add_file(submission, path, label, error);
}

typedef struct {
    Submissions *submissions;
    Text *notes;
} Listing;

static bool list_entry(void *context, TreeEntry *entry, Error *error) {
    const Listing *listing = context;
    bool is_file = !is_folder(entry->path);
    Label label = label_read(entry->name, is_file);
    entry->descends = false;
    if (entry->name[0] == '.' || is_litter(entry->name) ||
        span_is(extension_of(entry->name), "builds")) {
        return true;
    }
    if (is_file && label.id.platform == NO_PLATFORM && !language_of(entry->name) &&
        !is_archive_name(entry->name)) {
        utf8_make_safe(label.own_name.text);
        text_addf(listing->notes, "Passed over: %s is no folder, archive or source file.\n",
                  label.own_name.text);
        return true;
    }
    Submission *earlier = find_by_prefix(listing->submissions, &label);
    return earlier ? add_file(earlier, entry->path, &label, error)
                   : add_submission(listing->submissions, entry->path, &label, error);
}

bool submissions_list(Submissions *submissions, const char *folder, Text *notes, Error *error) {
    if (is_archive_name(folder) && is_ordinary_file(folder)) {
        return refuse(error, "%.200s: this is an archive: unpack it, and give the folder", folder);
    }
    text_addf(&submissions->places, "%s\n", folder);
    bool ok =
        tree_walk(folder, list_entry, &(Listing){submissions, notes}, error) &&
        (submissions->count > 0 || refuse(error, "it has no folders, archives or source files"));
    submissions->folder = folder;
    submissions->listed = submissions->count;
    return ok || fail_within(error, "%.200s", folder);
}

bool submissions_add(Submissions *submissions, const char *path, Error *error) {
    Label label = label_read(path, !is_folder(path));
    text_addf(&submissions->places, "%s\n", path);
    return add_submission(submissions, path, &label, error);
}

static void submission_free(Submission *submission) {
    for (size_t i = 0; i < submission->file_count; i++) {
        text_free(&submission->files[i].path);
    }
    free(submission->files);
    text_free(&submission->run);
    text_free(&submission->doubts);
}

void submissions_free(Submissions *submissions) {
    for (unsigned i = 0; i < submissions->count; i++) {
        submission_free(&submissions->items[i]);
    }
    text_free(&submissions->places);
    submissions->count = submissions->listed = 0;
}
