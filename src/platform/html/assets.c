#include "html/assets.h"

#include "support/embedded.h"
#include "support/list.h"

#include <string.h>

extern const EmbeddedFile web_files[], bundle_files[];
extern const EmbeddedFile font_files[]; /* The display font, or none. */

static Span contents(const EmbeddedFile *file) {
    return (Span){(const char *)file->bytes, file->size};
}

static Span find(const EmbeddedFile *file, const char *name) {
    while (file->name && strcmp(file->name, name) != 0) {
        file++;
    }
    return contents(file);
}

Span web_asset(const char *name) {
    if (strcmp(name, "font.css") == 0 && !font_files->name) {
        return span_of("");
    }
    return strcmp(name, FONT_ASSET) == 0 ? contents(font_files) : find(web_files, name);
}

Span bundled_asset(const char *name) {
    return find(bundle_files, name);
}

const char *media_type_of(const char *name) {
    static const char *const types[][2] = {{".html", "text/html; charset=utf-8"},
                                           {".js", "text/javascript; charset=utf-8"},
                                           {".css", "text/css; charset=utf-8"},
                                           {".svg", "image/svg+xml"},
                                           {".otf", "font/otf"}};
    const char *ending = strrchr(name, '.');
    for (size_t i = 0; ending && i < COUNT_OF(types); i++) {
        if (strcmp(ending, types[i][0]) == 0) {
            return types[i][1];
        }
    }
    return NULL;
}
