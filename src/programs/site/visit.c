#include "site/visit.h"

#include "system/log.h"

#include <stdlib.h>

bool answer_json(const Visit *visit, Status status, JsonWriter *json, bool ok, Error *error) {
    Text body = writer_finish(json);
    ok = ok && succeeded(body.status, error);
    if (ok) {
        exchange_answer(visit->exchange, status, "application/json",
                        (Span){body.data, body.length});
    }
    text_free(&body);
    return ok;
}

void answer_download(const Visit *visit, const char *name, Span bytes) {
    char *encoded = evhttp_encode_uri(name);
    char header[1024];
    JOIN_INTO(header, "attachment; filename*=UTF-8''", encoded ? encoded : "file");
    free(encoded);
    exchange_set_header(visit->exchange, "Content-Disposition", header);
    exchange_answer(visit->exchange, STATUS_OK, "application/octet-stream", bytes);
}

/* The server's own troubles name its files, so they go to the teacher's log and not to the visitor.
 */
void refuse_visit(const Exchange *exchange, const Error *error) {
    Status status = (Status)error_http_status(error->kind);
    if (status == STATUS_FAILED) {
        log_error(error);
    }
    exchange_refuse(exchange, status,
                    status == STATUS_FAILED
                        ? "the server could not do that, and nothing was changed. Its disk may be "
                          "full. Try again later, and tell your teacher"
                        : error->message);
}
