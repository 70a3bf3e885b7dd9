/* Which versions are built at present, and how each is run. */
#pragma once

#include "submissions/builder.h"

typedef enum { NOT_BUILT, BEING_BUILT, BUILT, FAILED_TO_BUILD } BuildState;

typedef struct {
    BuildState state;
    double retry_at; /* After FAILED_TO_BUILD. */
    Fingerprint fingerprint;
    /* A worker's bot may still point at these after the build is removed, so they are kept. */
    char *run, *folder;
} Built;

/* Zero-initialise it. */
typedef struct {
    Built *by_version;
    size_t count, capacity;
} BuildList;

/* Null if memory runs out. The pointer lasts until the next call. */
Built *built_version(BuildList *list, uint32_t version);

/* Notes a build that has no fault. False if memory runs out. */
bool built_keep(Built *built, const Build *build);

void build_list_free(BuildList *list);
