#include "support/error.h"

#include "support/utf8.h"

#include <stdarg.h>
#include <stdio.h>

const char *ub_status_text(ub_status status) {
    switch (status) {
    case UB_OK:
        return "ok";
    case UB_NO_MEMORY:
        return "out of memory";
    case UB_OVERFLOW:
        return "overflow";
    case UB_BAD_ARGUMENT:
        return "bad argument";
    }
    return "unknown status";
}

void error_set(Error *error, ErrorKind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    utf8_make_safe(error->message);
    error->kind = kind;
}

void error_prefix(Error *error, const char *format, ...) {
    char context[sizeof error->message / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context, sizeof context, format, arguments);
    va_end(arguments);
    Error inner = *error;
    error_set(error, inner.kind, "%s: %s", context, inner.message);
}

int error_http_status(ErrorKind kind) {
    static const int statuses[] = {
        [ERROR_MALFORMED] = 400, [ERROR_UNIDENTIFIED] = 401, [ERROR_FORBIDDEN] = 403,
        [ERROR_MISSING] = 404,   [ERROR_STALE] = 409,        [ERROR_REFUSED] = 422,
        [ERROR_USAGE] = 422,     [ERROR_TOO_NEW] = 422,      [ERROR_TOO_MANY] = 429,
        [ERROR_DAMAGED] = 500,   [ERROR_GARBLED] = 500,      [ERROR_SYSTEM] = 500,
        [ERROR_BUSY] = 503,      [ERROR_TOO_LARGE] = 413,
    };
    return statuses[kind];
}
