/* Reads a user's text file into UTF-8, whatever encoding it was saved in. */
#pragma once

#include "support/error.h"
#include "support/span.h"
#include "system/encodings.h"

/* Set the first two fields, whose strings are not copied, and zero the rest. */
typedef struct {
    const char *path;     /* "-" is standard input. */
    const char *encoding; /* For a file that is neither UTF-8 nor UTF-16; or null. */

    Text text;       /* UTF-8 with no byte-order mark. Free it even after a failure. */
    bool is_guessed; /* Whether USUAL_ENCODING was assumed, because none was named. */
} TextFile;

/* The default encoding of Windows in western countries. */
#define USUAL_ENCODING "Windows-1252"

/* Reads at most `limit` bytes. Errors do not name the file. */
bool text_file_read(TextFile *file, size_t limit, Error *error);

static inline Span text_file_span(const TextFile *file) {
    return (Span){text_string(&file->text), file->text.length};
}
