#include "submissions/top_folder.h"

#include "submissions/label.h"
#include "submissions/paths.h"
#include "submissions/recipe.h"
#include "submissions/sources.h"
#include "submissions/warning.h"
#include "system/tree.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MAX_INNER_ARCHIVES = 2 };

/* How many entries of one kind a folder has, and the last of them. */
typedef struct {
    unsigned count;
    FileName name;
    bool is_folder;
} Found;

/* What lies directly in a folder. Documents such as a report or a README are not counted. */
typedef struct {
    Found all;
    Found programs; /* Sources, a recipe, and folders that hold either. */
    Found archives;
} Contents;

static bool is_document(const char *name) {
    static const char *const endings[] = {"pdf", "md", "doc", "docx", "odt", "rtf", "html", NULL};
    return name[0] == '.' || span_is_any(extension_of(name), endings) ||
           span_is((Span){name, strcspn(name, ".")}, "readme");
}

static bool note_if_program(void *found, TreeEntry *entry, Error *error) {
    (void)error;
    *(bool *)found |= language_of(entry->name) || is_recipe_name(entry->name);
    return true;
}

static void add_found(Found *found, const TreeEntry *entry) {
    found->count++;
    found->is_folder = S_ISDIR(entry->status.st_mode);
    JOIN_INTO(found->name.text, entry->name);
}

static bool note_entry(void *context, TreeEntry *entry, Error *error) {
    Contents *contents = context;
    bool is_folder = S_ISDIR(entry->status.st_mode);
    bool is_program = false;
    entry->descends = false;
    if (is_document(entry->name)) {
        return true;
    }
    if (!(is_folder ? tree_walk(entry->path, note_if_program, &is_program, error)
                    : note_if_program(&is_program, entry, error))) {
        return false;
    }
    add_found(&contents->all, entry);
    if (is_program) {
        add_found(&contents->programs, entry);
    } else if (!is_folder && is_archive_name(entry->name)) {
        add_found(&contents->archives, entry);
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

static bool move_in(void *folder, TreeEntry *entry, Error *error) {
    entry->descends = false;
    Text to = {0};
    text_addf(&to, "%s/%s", (const char *)folder, entry->name);
    bool ok = succeeded(to.status, error);
    if (ok && strcmp(entry->path, folder) != 0 && access(to.data, F_OK) != 0) {
        rename(entry->path, to.data); /* If this fails, the bot reports the missing file. */
    }
    text_free(&to);
    return ok;
}

bool move_new_entries(const char *from, const char *to, Error *error) {
    return tree_walk(from, move_in, (void *)to, error);
}

/* Files that were handed in beside the archive may be the bot's data, so they come along. */
static bool descend(Text *top, const char *name, bool takes_the_rest, Error *error) {
    Text outer = {0};
    text_add(&outer, text_string(top));
    text_addf(top, "/%s", name);
    bool ok = succeeded(outer.status, error) && succeeded(top->status, error) &&
              (!takes_the_rest || move_new_entries(outer.data, top->data, error));
    text_free(&outer);
    return ok;
}

/* A folder named src is part of a project's layout, and not a wrapping around it. */
static bool is_wrapping(const Found *found) {
    return found->count == 1 && found->is_folder && strcmp(found->name.text, "src") != 0;
}

static bool holds_the_bot(const Contents *contents, const TopSearch *search) {
    return contents->archives.count == 1 &&
           (contents->all.count == 1 || (contents->programs.count == 0 && !search->has_command));
}

bool find_top_folder(Unpacker *unpacker, TopSearch search, Text *top, Text *warnings,
                     Error *error) {
    for (unsigned archives_opened = 0;;) {
        Contents contents = {0};
        bool ok = tree_walk(text_string(top), note_entry, &contents, error);
        if (ok && is_wrapping(&contents.all) && !search.is_fixed) {
            ok = descend(top, contents.all.name.text, false, error);
            search.has_loose_files = false;
        } else if (ok && is_wrapping(&contents.programs) && search.has_loose_files) {
            ok = descend(top, contents.programs.name.text, true, error);
            search.has_loose_files = false;
        } else if (ok && holds_the_bot(&contents, &search) &&
                   archives_opened++ < MAX_INNER_ARCHIVES) {
            ok = unpack_inner(unpacker, top->data, contents.archives.name.text, error);
            search.is_fixed = false;
            search.has_loose_files = contents.all.count > 1;
        } else if (ok) {
            if (contents.archives.count > 0 && !search.has_command) {
                add_warning(warnings, "The archive '%s' in it was not opened.",
                            contents.archives.name.text);
            }
            return true;
        }
        if (!ok) {
            return false;
        }
    }
}
