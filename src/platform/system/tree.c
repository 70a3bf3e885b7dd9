#include "system/tree.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    size_t root_length;
    TreeVisitor *visit;
    void *context;
} Walk;

static bool walk_folder(const Walk *walk, const char *folder, unsigned depth, Error *error);

static bool visit_entry(const Walk *walk, const char *folder, const char *name, unsigned depth,
                        Error *error) {
    Text path = {0};
    text_addf(&path, "%s/%s", folder, name);
    if (!succeeded(path.status, error)) {
        return false;
    }
    TreeEntry entry = {.path = path.data,
                       .inside = path.data + walk->root_length + 1,
                       .name = name,
                       .depth = depth};
    bool ok = lstat(entry.path, &entry.status) == 0 ||
              refuse(error, "cannot read '%.200s': %s", entry.inside, strerror(errno));
    entry.descends = S_ISDIR(entry.status.st_mode);
    ok = ok && walk->visit(walk->context, &entry, error) &&
         (!entry.descends || walk_folder(walk, entry.path, depth + 1, error));
    text_free(&path);
    return ok;
}

static int is_own_name(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

static bool walk_folder(const Walk *walk, const char *folder, unsigned depth, Error *error) {
    if (depth > MAX_TREE_DEPTH) {
        return refuse(error, "its folders are nested more than %d deep", MAX_TREE_DEPTH);
    }
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_own_name, alphasort);
    if (count < 0) {
        return refuse(error, "cannot read the folder%s%.200s: %s", depth > 0 ? " " : "",
                      folder + walk->root_length + (depth > 0), strerror(errno));
    }
    bool ok = true;
    for (int i = 0; i < count; i++) {
        ok = ok && visit_entry(walk, folder, entries[i]->d_name, depth, error);
        free(entries[i]);
    }
    free(entries);
    return ok;
}

bool tree_walk(const char *root, TreeVisitor *visit, void *context, Error *error) {
    return walk_folder(&(Walk){strlen(root), visit, context}, root, 0, error);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

void tree_remove(const char *root) {
    nftw(root, remove_entry, MAX_TREE_DEPTH, FTW_DEPTH | FTW_PHYS);
}

bool is_folder(const char *path) {
    struct stat found;
    return stat(path, &found) == 0 && S_ISDIR(found.st_mode);
}

bool is_ordinary_file(const char *path) {
    struct stat found;
    return stat(path, &found) == 0 && S_ISREG(found.st_mode);
}
