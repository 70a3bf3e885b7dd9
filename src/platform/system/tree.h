/* Folders and all that is in them. No link is ever followed. */
#pragma once

#include "support/error.h"

#include <sys/stat.h>

enum { MAX_TREE_DEPTH = 32 };

typedef struct {
    const char *path;
    const char *inside; /* The end of the path, from below the root. */
    const char *name;
    unsigned depth; /* 0 for what is in the root itself. */
    struct stat status;
    bool descends; /* A visitor clears it to pass over what a folder holds. */
} TreeEntry;

/* Visits in the order of names, each folder before what it holds, until the visitor fails. An error
 * names no more than the path inside. */
typedef bool TreeVisitor(void *context, TreeEntry *entry, Error *error);
bool tree_walk(const char *root, TreeVisitor *visit, void *context, Error *error);

/* Removes as much as it can. */
void tree_remove(const char *root);

bool is_folder(const char *path);
bool is_ordinary_file(const char *path);
