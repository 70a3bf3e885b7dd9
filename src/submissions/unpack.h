/* Putting a submission's files into a folder of ours. That folder never has a symbolic link in it,
 * so nothing that is written there can land elsewhere. A fault of the submission is ERROR_REFUSED.
 */
#pragma once

#include "support/error.h"
#include "support/span.h"

/* Set the folder, which is made if need be; the rest starts as zero. The limits are on all that one
 * of these takes in. */
typedef struct {
    const char *folder;
    unsigned files;
    uint64_t bytes;
    Text links; /* Still to be made: for each its path and its target's, each ending with a zero. */
} Unpacker;

/* Takes what a folder or an archive holds, or else the file itself, under `name`. */
bool unpack_path(Unpacker *unpacker, const char *source, const char *name, Error *error);

/* The same for an archive in memory. */
bool unpack_bytes(Unpacker *unpacker, Span archive, Error *error);
