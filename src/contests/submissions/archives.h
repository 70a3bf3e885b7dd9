/* Reading the entries of a zip, tar, 7z or rar archive, with libarchive. */
#pragma once

#include "support/error.h"
#include "support/span.h"

#include <sys/types.h>

/* An archive in a file, or in memory if `path` is null. */
typedef struct {
    const char *path;
    Span bytes;
    bool is_plain_tar; /* If so, libarchive's other readers and its decompressors are never run. */
} Archive;

static inline Archive plain_tar(const Text *tar) {
    return (Archive){.bytes = {text_string(tar), tar->length}, .is_plain_tar = true};
}

typedef struct {
    const char *path; /* As the archive has it, so it may lead anywhere. */
    mode_t mode;
    uint64_t size;      /* As declared, which may be false. */
    const char *target; /* Of a link; otherwise null. */
    bool is_hard_link;  /* If so, `target` starts from the top and not from the link's folder. */
    struct archive *reader;
} ArchiveEntry;

/* Visits each entry in turn, until the visitor fails. A damaged archive is ERROR_REFUSED. */
typedef bool ArchiveVisitor(void *context, const ArchiveEntry *entry, Error *error);
bool archive_visit(Archive archive, ArchiveVisitor *visit, void *context, Error *error);

/* Reads the next bytes of the entry that is being visited. Returns their number, which is 0 at its
 * end, or -1 after an error. */
ssize_t archive_read_chunk(const ArchiveEntry *entry, char *chunk, size_t size, Error *error);

/* Fills an empty text with a file's name. One that is not UTF-8 is read as code page 850. */
void write_name_in_utf8(const char *name, Text *text);
