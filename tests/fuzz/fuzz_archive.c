/* A submitted archive. Nothing but plain files and folders may come of it, and only in its folder.
 */
#include "fuzz.h"
#include "submissions/unpack.h"
#include "system/tree.h"

#include <stdio.h>
#include <string.h>

static bool check_entry(void *context, TreeEntry *entry, Error *error) {
    (void)context, (void)error;
    require(entry->depth > 0 || strcmp(entry->name, "own") == 0);
    require(S_ISREG(entry->status.st_mode) || S_ISDIR(entry->status.st_mode));
    require((entry->status.st_mode & (S_ISUID | S_ISGID | S_IWOTH)) == 0);
    return true;
}

void fuzz(Span input) {
    const char *above = fresh_scratch(".");
    char own[100];
    snprintf(own, sizeof own, "%s/own", above);
    Error error;
    if (!unpack_archive(&(Unpacker){.folder = own}, (Archive){.bytes = input}, &error)) {
        require_sound(&error);
    }
    if (!tree_walk(above, check_entry, NULL, &error)) {
        require_sound(&error);
    }
}
