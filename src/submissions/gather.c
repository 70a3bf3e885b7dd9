#include "submissions/gather.h"

#include "submissions/paths.h"
#include "submissions/unpack.h"
#include "system/tree.h"

#include <stdio.h>
#include <string.h>

/* What is in a folder, apart from papers that came with it. */
typedef struct {
    unsigned count;
    char name[256]; /* Of the last. */
    bool is_folder;
} Contents;

static bool is_paper(const char *name) {
    static const char *const endings[] = {"pdf", "md", "doc", "docx", "odt", "rtf", "html", NULL};
    return name[0] == '.' || span_is_any(extension_of(name), endings) ||
           span_is((Span){name, strcspn(name, ".")}, "readme");
}

static bool note_entry(void *context, TreeEntry *entry, Error *error) {
    (void)error;
    Contents *contents = context;
    entry->descends = false;
    if (!is_paper(entry->name)) {
        *contents =
            (Contents){.count = contents->count + 1, .is_folder = S_ISDIR(entry->status.st_mode)};
        JOIN_INTO(contents->name, entry->name);
    }
    return true;
}

static bool unpack_inner(Unpacker *unpacker, const char *top, const char *name, Error *error) {
    Text archive = {0};
    text_addf(&archive, "%s/%s", top, name);
    unpacker->folder = top;
    bool ok = succeeded(archive.status, error) && unpack_path(unpacker, archive.data, name, error);
    remove(text_string(&archive));
    text_free(&archive);
    return ok;
}

/* Goes into a folder, or unpacks an archive, for as long as that is all that there is. A roster's
 * command has its paths from the folder that the roster names, so that one is not left. */
static bool find_top(Unpacker *unpacker, bool may_descend, Text *top, Error *error) {
    enum { MOST_INNER_ARCHIVES = 2 };
    for (unsigned archives = 0;;) {
        Contents contents = {0};
        if (!succeeded(top->status, error) || !tree_walk(top->data, note_entry, &contents, error)) {
            return false;
        }
        bool is_alone = contents.count == 1;
        if (is_alone && contents.is_folder && may_descend && strcmp(contents.name, "src") != 0) {
            text_addf(top, "/%s", contents.name);
        } else if (is_alone && !contents.is_folder && is_archive_name(contents.name) &&
                   archives++ < MOST_INNER_ARCHIVES) {
            may_descend = true;
            if (!unpack_inner(unpacker, top->data, contents.name, error)) {
                return false;
            }
        } else {
            return true;
        }
    }
}

bool submission_gather(const Submission *submission, const char *draft, Text *top, Error *error) {
    Unpacker unpacker = {.folder = draft};
    bool ok = true;
    for (const char *path = submission->parts.data, *end = path + submission->parts.length;
         ok && path < end;) {
        const char *name = path + strlen(path) + 1;
        ok = unpack_path(&unpacker, path, name, error);
        path = name + strlen(name) + 1;
    }
    text_add(top, draft);
    bool may_descend = submission->run.length == 0 || !is_folder(submission_path(submission));
    return ok && (is_folder(draft) || refuse(error, "it is empty")) &&
           find_top(&unpacker, may_descend, top, error);
}
