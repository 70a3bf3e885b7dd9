/* Walking and removing folder trees. The walk and the removal never follow a symbolic link. */
#pragma once

#include "support/error.h"

#include <sys/stat.h>

enum { MAX_TREE_DEPTH = 32 };

typedef struct {
    const char *path;
    const char *inside; /* The path relative to the root. */
    const char *name;
    unsigned depth; /* 0 for what is in the root itself. */
    struct stat status;
    bool descends; /* A visitor sets it to false to skip a folder's contents. */
} TreeEntry;

/* Visits entries in order of name, each folder before its contents, and stops when the visitor
 * fails. Errors give paths relative to the root. */
typedef bool TreeVisitor(void *context, TreeEntry *entry, Error *error);
bool tree_walk(const char *root, TreeVisitor *visit, void *context, Error *error);

/* Removes the folder and its contents, skipping anything that cannot be removed. */
void tree_remove(const char *root);

bool is_folder(const char *path);
bool is_ordinary_file(const char *path);
