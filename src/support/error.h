/* A failure as a person will read it: what was wrong, where, and what would be right. */
#pragma once

#include "support/text.h"

#include <stdbool.h>

/* What a front end needs to choose an exit status or an HTTP status. */
typedef enum {
    ERROR_REFUSED,      /* The request breaks a rule. */
    ERROR_USAGE,        /* The command line is wrong. */
    ERROR_MALFORMED,    /* A document is not of the expected shape. */
    ERROR_MISSING,      /* No such thing. */
    ERROR_STALE,        /* Somebody else changed it first. */
    ERROR_UNIDENTIFIED, /* It needs proof of who asks. */
    ERROR_FORBIDDEN,    /* Not for whoever asks. */
    ERROR_TOO_MANY,     /* Whoever asks has had their share. */
    ERROR_BUSY,         /* It may work shortly. */
    ERROR_DAMAGED,      /* A stored file is not as we wrote it. */
    ERROR_GARBLED,      /* One match in it is not. */
    ERROR_TOO_NEW,      /* It is from a later release. */
    ERROR_SYSTEM,       /* Memory, the disk or the database failed. */
} ErrorKind;

typedef struct {
    ErrorKind kind;
    char message[640];
} Error;

/* Fills in the error. The message may quote any input, since it is made safe to show. */
void error_set(Error *error, ErrorKind kind, const char *format, ...) PRINTF_LIKE(3);

/* Puts "CONTEXT: " before the message. */
void error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* The status with which the server answers such an error. The page's WebAssembly gives it too. */
int error_http_status(ErrorKind kind);

static inline bool error_raised(void) {
    return false;
}

/* These are false, for `return fail(...)`. As macros they let static analysis see that. */
#define fail(...) (error_set(__VA_ARGS__), error_raised())
#define refuse(error, ...) fail(error, ERROR_REFUSED, __VA_ARGS__)
#define fail_within(...) (error_prefix(__VA_ARGS__), error_raised())
#define fail_no_memory(error) fail(error, ERROR_SYSTEM, "out of memory")

/* True for UB_OK; otherwise fills in the error. */
static inline bool succeeded(ub_status status, Error *error) {
    return status == UB_OK || fail(error, ERROR_SYSTEM, "%s", ub_status_text(status));
}
