/* Which file a path leads to, and in what state, so that a later look can tell what has changed. */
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

/* Whether both are of one file, or both of none. */
bool stamps_same_file(Stamp left, Stamp right);

/* The same, and it was not written to in between. */
bool stamps_equal(Stamp left, Stamp right);
