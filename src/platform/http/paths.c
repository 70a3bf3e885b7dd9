#include "http/paths.h"

#include <string.h>

static Span next_segment(const char **path) {
    Span segment = {*path, strcspn(*path, "/")};
    *path += segment.length;
    return segment;
}

bool path_matches(const char *pattern, const char *path, PlaceholderReader *read, void *context) {
    bool fits = true;
    while (fits && *pattern == '/' && *path == '/') {
        pattern++;
        path++;
        Span wanted = next_segment(&pattern);
        Span given = next_segment(&path);
        fits =
            wanted.length > 0 && wanted.start[0] == '{'
                ? read(context, wanted, given)
                : wanted.length == given.length && !memcmp(wanted.start, given.start, given.length);
    }
    return fits && !*pattern && !*path;
}
