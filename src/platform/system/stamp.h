/* A Stamp records a file's identity, size and modification time. Comparing two shows whether the
 * file was replaced or changed. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* All zero if there is no such file. */
typedef struct {
    bool exists;
    uint64_t device;
    uint64_t inode;
    uint64_t size;
    int64_t modified; /* In nanoseconds. */
} Stamp;

Stamp stamp_of(const char *path);

/* Whether both stamps are of the same file, or both of a missing one. */
bool stamps_same_file(Stamp left, Stamp right);

/* Whether they are of the same file, and it was not modified in between. */
bool stamps_equal(Stamp left, Stamp right);
