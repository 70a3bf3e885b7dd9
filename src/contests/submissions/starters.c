#include "submissions/starters.h"

#include "support/embedded.h"

#include <string.h>

extern const EmbeddedFile starter_files[];

bool is_starter(const Source *source) {
    Span text = span_trim(span_of(text_string(&source->text)));
    for (const EmbeddedFile *file = starter_files; file->name; file++) {
        Span starter = span_trim((Span){(const char *)file->bytes, file->size});
        if (starter.length == text.length && memcmp(starter.start, text.start, text.length) == 0) {
            return true;
        }
    }
    return false;
}
