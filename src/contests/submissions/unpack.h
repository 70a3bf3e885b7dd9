/* Putting a submission's files into a folder of ours. That folder never has a symbolic link in it,
 * so nothing that is written there can land elsewhere. A fault of the submission is ERROR_REFUSED.
 */
#pragma once

#include "sandbox/sandbox.h"
#include "submissions/archives.h"
#include "submissions/fingerprint.h"
#include "submissions/litter.h"
#include "support/error.h"
#include "support/span.h"

/* Set the first group of fields, and zero the rest. The limits in limits.h apply to the sum of
 * everything that one Unpacker takes in. */
typedef struct {
    const char *folder; /* It is made if need be. */
    bool keeps_litter;
    const Sandbox *sandbox; /* If it is not null, archives on the disk are read inside it. */
    /* Called when a file has replaced one of the same path and other contents. May be null. */
    void (*on_replace)(void *context, const char *path, const Fingerprint *replaced);
    void *context;

    unsigned files;
    uint64_t bytes;
    unsigned entries_read; /* These two are for archives, and include their litter. */
    uint64_t bytes_read;
    Venvs venvs;
    Text links; /* Still to be made: for each its path and its target's, each ending with a zero. */
} Unpacker;

/* Takes what a folder or an archive holds, or else the file itself, under `name`. */
bool unpack_path(Unpacker *unpacker, const char *source, const char *name, Error *error);

/* Takes what an archive holds, without the sandbox. */
bool unpack_archive(Unpacker *unpacker, Archive archive, Error *error);

/* The program's main function when it is started as UNPACKER_NAME. */
int unpacker_main(int argc, char **argv);
