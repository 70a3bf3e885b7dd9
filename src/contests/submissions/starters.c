#include "submissions/starters.h"

#include "support/embedded.h"

#include <string.h>

extern const EmbeddedFile starter_files[];

Span starter_named(const char *name) {
    const EmbeddedFile *file = starter_files;
    while (file->name && strcmp(file->name, name) != 0) {
        file++;
    }
    return (Span){(const char *)file->bytes, file->size};
}

bool is_starter(const Source *source) {
    return is_starter_text(span_of(text_string(&source->text)));
}

bool is_starter_text(Span text) {
    text = span_trim(text);
    for (const EmbeddedFile *file = starter_files; file->name; file++) {
        Span starter = span_trim((Span){(const char *)file->bytes, file->size});
        if (starter.length == text.length && memcmp(starter.start, text.start, text.length) == 0) {
            return true;
        }
    }
    return false;
}
