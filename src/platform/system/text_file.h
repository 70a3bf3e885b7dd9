/* The text files that people bring, in whatever encoding they were saved. */
#pragma once

#include "support/error.h"
#include "support/span.h"
#include "system/encodings.h"

/* Set the first two fields, which are borrowed; the rest starts as zero. */
typedef struct {
    const char *path;     /* "-" is standard input. */
    const char *encoding; /* For a file that is neither UTF-8 nor UTF-16; or null. */

    Text text;       /* UTF-8 with no byte-order mark. Release it in any case. */
    bool is_guessed; /* Whether it was taken for USUAL_ENCODING, for want of a better one. */
} TextFile;

/* What Windows saves in western countries. */
#define USUAL_ENCODING "Windows-1252"

/* Reads at most `limit` bytes. Errors do not name the file. */
bool text_file_read(TextFile *file, size_t limit, Error *error);

static inline Span text_file_span(const TextFile *file) {
    return (Span){text_string(&file->text), file->text.length};
}
