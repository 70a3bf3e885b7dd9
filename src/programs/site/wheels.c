#include "site/wheels.h"

#include "support/span.h"
#include "system/file.h"
#include "system/tree.h"

#include <string.h>

/* Such a name is safe in a URL, in HTML and in a header as it is. */
static bool is_wheel_name(const char *name) {
    return strncmp(name, "underboss-", strlen("underboss-")) == 0 &&
           span_is(extension_of(name), "whl") &&
           !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789._-")];
}

static bool load_wheel(void *context, TreeEntry *entry, Error *error) {
    Wheels *wheels = context;
    entry->descends = false;
    if (!is_wheel_name(entry->name)) {
        return true;
    }
    if (wheels->count == MAX_WHEELS) {
        return refuse(error, "too many wheels: the limit is %d", MAX_WHEELS);
    }
    unsigned index = wheels->count++;
    JOIN_INTO(wheels->items[index].name.text, entry->name);
    return file_read(entry->path, (size_t)MAX_WHEEL_MEBIBYTES << 20, &wheels->items[index].bytes,
                     error) ||
           fail_within(error, "%s", entry->name);
}

bool wheels_load(Wheels *wheels, const char *folder, Error *error) {
    return (tree_walk(folder, load_wheel, wheels, error) &&
            (wheels->count > 0 || refuse(error, "it has no file like underboss-*.whl"))) ||
           fail_within(error, "--wheels %.200s", folder);
}

void wheels_free(Wheels *wheels) {
    for (unsigned i = 0; i < wheels->count; i++) {
        text_free(&wheels->items[i].bytes);
    }
}
