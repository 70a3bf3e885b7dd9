#include "course/build_list.h"

#include "support/list.h"

#include <stdlib.h>
#include <string.h>

Built *built_version(BuildList *list, uint32_t version) {
    if (version >= list->count) {
        Built *items =
            list_reserve(list->by_version, &list->capacity, (size_t)version + 1, sizeof *items);
        if (!items) {
            return NULL;
        }
        memset(items + list->count, 0, (version + 1 - list->count) * sizeof *items);
        list->by_version = items;
        list->count = (size_t)version + 1;
    }
    return &list->by_version[version];
}

bool built_keep(Built *built, const Build *build) {
    built->run = built->run ? built->run : strdup(text_string(&build->recipe.run));
    built->folder = built->folder ? built->folder : strdup(text_string(&build->folder));
    built->fingerprint = build->fingerprint;
    built->state = BUILT;
    return built->run && built->folder;
}

void build_list_free(BuildList *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->by_version[i].run);
        free(list->by_version[i].folder);
    }
    free(list->by_version);
}
