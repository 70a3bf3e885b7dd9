/* The limits on one submission. docs/limits.md lists them for users. */
#pragma once

enum {
    MAX_SUBMISSION_MEBIBYTES = 100, /* Unpacked; and again once it is built. */
    MAX_SUBMISSION_FILES = 5000,    /* Folders count too. */
    /* Ignored files such as a venv are not unpacked, but they have to be read. These two limits
       include them. */
    MAX_ARCHIVE_MEBIBYTES = 2048,
    MAX_ARCHIVE_ENTRIES = 100000,
    MAX_PATH_BYTES = 1000,
    MAX_SOURCES = 200,
    MAX_SOURCE_BYTES = 16 << 20,
    BUILD_SECONDS = 120,
    BUILD_MEGABYTES = 2048,
};
