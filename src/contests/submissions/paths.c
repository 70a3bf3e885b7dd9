#include "submissions/paths.h"

#include "submissions/limits.h"
#include "support/span.h"
#include "support/unicode.h"
#include "support/utf8.h"
#include "system/tree.h"

#include <stdlib.h>
#include <string.h>

bool is_archive_name(const char *name) {
    static const char *const endings[] = {"zip", "tar", "gz", "tgz", "bz2",
                                          "xz",  "zst", "7z", "rar", NULL};
    return span_is_any(extension_of(name), endings);
}

typedef struct {
    Span parts[MAX_TREE_DEPTH];
    unsigned count;
} Parts;

static bool is_absolute(const char *path) {
    return path[0] == '/' || path[0] == '\\' ||
           (path[0] && path[1] == ':' && (path[2] == '/' || path[2] == '\\'));
}

/* A backslash separates parts too, as in archives from Windows. False if the path leaves the
 * submission, or is nested too deep. */
static bool follow(Parts *parts, const char *path, bool may_rise) {
    bool ok = !is_absolute(path);
    while (ok && *path) {
        Span part = {path, strcspn(path, "/\\")};
        path += part.length + (path[part.length] != '\0');
        if (span_is(part, "..")) {
            ok = may_rise && parts->count > 0;
            parts->count -= ok;
        } else if (part.length > 0 && !span_is(part, ".")) {
            ok = parts->count < MAX_TREE_DEPTH;
            if (ok) {
                parts->parts[parts->count++] = part;
            }
        }
    }
    return ok;
}

/* A Mac stores a letter and its accent as two characters, while source code has them as one. The
 * path is normalised to the second form (NFC), so that a bot finds its files. */
static void write_parts(const Parts *parts, Text *path) {
    Text joined = {0};
    for (unsigned i = 0; i < parts->count; i++) {
        text_addf(&joined, "%s%.*s", i > 0 ? "/" : "", (int)parts->parts[i].length,
                  parts->parts[i].start);
    }
    const char *typed = text_string(&joined);
    char *normal = utf8_is_valid(typed) ? unicode_normalise(typed, joined.length, 0) : NULL;
    text_fail(path, joined.status);
    text_add(path, normal ? normal : typed);
    free(normal);
    text_free(&joined);
}

bool clean_path(const char *typed, Text *path, Error *error) {
    Parts parts = {0};
    if (strlen(typed) > MAX_PATH_BYTES) {
        return refuse(error, "the path '%.60s...' is longer than %d bytes", typed, MAX_PATH_BYTES);
    }
    if (!follow(&parts, typed, false)) {
        return parts.count == MAX_TREE_DEPTH
                   ? refuse(error, "its folders are nested more than %d deep", MAX_TREE_DEPTH)
                   : refuse(error, "the path '%.200s' leaves its folder", typed);
    }
    write_parts(&parts, path);
    return succeeded(path->status, error);
}

bool clean_target(const char *link, const char *target, Text *path, Error *error) {
    Parts parts = {0};
    follow(&parts, link, false);
    parts.count -= parts.count > 0;
    if (!follow(&parts, target, true)) {
        return refuse(error, "the link '%.200s' leaves its folder", link);
    }
    write_parts(&parts, path);
    return succeeded(path->status, error);
}
