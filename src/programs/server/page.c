/* The files of web/, which are built into the program. No request can reach the file system. */
#include "html/assets.h"
#include "server/handlers.h"

#include <string.h>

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
