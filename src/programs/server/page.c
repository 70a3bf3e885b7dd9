/* The files of web/, which are built into the program. No request can reach the file system. */
#include "html/assets.h"
#include "server/handlers.h"
#include "support/list.h"

#include <string.h>

/* Gives null for a kind of file that the page does not have. */
static const char *media_type_of(const char *name) {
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

bool handle_file(Request *request, Error *error) {
    const char *path = exchange_path(&request->exchange);
    const char *name = strcmp(path, "/") == 0 ? "index.html" : path + 1;
    Span file = web_asset(name);
    request->media_type = media_type_of(name);
    if (!file.start || !request->media_type) {
        return fail(error, ERROR_MISSING, "there is nothing at '%.80s'", path);
    }
    request->status = STATUS_OK;
    text_add_bytes(&request->reply, file.start, file.length);
    return succeeded(request->reply.status, error);
}
