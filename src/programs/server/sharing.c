/* The routes for sharing a link with another device: the server's address, and QR codes. */
#include "server/handlers.h"
#include "server/qr_code.h"

#include <string.h>

bool handle_address(Request *request, Error *error) {
    Span url = request->state->shared_url;
    Text text = {0};
    text_add_bytes(&text, url.start, url.length);
    JsonWriter json = object_writer(COMPACT);
    put_text_or_null(&json, "url", &text);
    text_free(&text);
    return reply_json(request, STATUS_OK, &json, error);
}

/* The text comes in the body, because it may hold a token and proxies log URLs. */
bool handle_qr(Request *request, Error *error) {
    static const char *const keys[] = {"text", NULL};
    if (!request_body(request, keys, error)) {
        return false;
    }
    Field field = field_key(&request->body, "text");
    const char *text = NULL;
    if (!field_string(&field, &text, error)) {
        return false;
    }
    if (!text[0] || strlen(text) > MAX_QR_BYTES) {
        return fail(error, ERROR_MALFORMED, "text: expected from 1 to %d bytes", MAX_QR_BYTES);
    }
    JsonWriter json = object_writer(COMPACT);
    bool ok = put_qr_code(&json, text, error);
    return reply_json(request, STATUS_OK, &json, error) && ok;
}
