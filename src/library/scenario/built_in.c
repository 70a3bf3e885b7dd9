#include "scenario/built_in.h"

#include "support/embedded.h"

#include <string.h>

extern const EmbeddedFile built_in_scenarios[];

Span scenario_built_in(const char *name) {
    for (const EmbeddedFile *file = built_in_scenarios; file->name; file++) {
        if (span_is((Span){file->name, strcspn(file->name, ".")}, name)) {
            return (Span){(const char *)file->bytes, file->size};
        }
    }
    return (Span){0};
}
