/* An error with a message for the user: what was wrong, where, and what would be right. */
#pragma once

#include "support/text.h"

#include <stdbool.h>

/* A front end chooses its exit status or HTTP status by the kind. */
typedef enum {
    ERROR_REFUSED,      /* The request breaks a rule. */
    ERROR_USAGE,        /* The command line is wrong. */
    ERROR_MALFORMED,    /* A document is not of the expected shape. */
    ERROR_MISSING,      /* The file, match or other item does not exist. */
    ERROR_STALE,        /* Another client changed the match first. */
    ERROR_UNIDENTIFIED, /* The request needs a token, and has no valid one. */
    ERROR_FORBIDDEN,    /* The user is known, but may not do this. */
    ERROR_TOO_MANY,     /* The user has reached a rate limit or quota. */
    ERROR_TOO_LARGE,    /* An upload exceeds a limit on size. */
    ERROR_BUSY,         /* A temporary failure: trying again soon may work. */
    ERROR_DAMAGED,      /* A whole stored file is corrupt. */
    ERROR_GARBLED,      /* One stored match is corrupt, and the rest of the file is not. */
    ERROR_TOO_NEW,      /* The data was written by a later release. */
    ERROR_SYSTEM,       /* Memory, the disk or the database failed. */
} ErrorKind;

typedef struct {
    ErrorKind kind;
    char message[640];
} Error;

/* Fills in the error. Control characters and invalid bytes become `?`, so the message may safely
 * quote any input. */
void error_set(Error *error, ErrorKind kind, const char *format, ...) PRINTF_LIKE(3);

/* Puts "CONTEXT: " before the message. */
void error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* The status with which the server answers such an error. The page's WebAssembly gives it too. */
int error_http_status(ErrorKind kind);

static inline bool error_raised(void) {
    return false;
}

/* These set the error and evaluate to false, so that a function can `return fail(...)`. They are
 * macros so that the static analyser can see that the result is false. */
#define fail(...) (error_set(__VA_ARGS__), error_raised())
#define refuse(error, ...) fail(error, ERROR_REFUSED, __VA_ARGS__)
#define fail_within(...) (error_prefix(__VA_ARGS__), error_raised())
#define fail_no_memory(error) fail(error, ERROR_SYSTEM, "out of memory")

/* True for UB_OK; otherwise fills in the error. */
static inline bool succeeded(ub_status status, Error *error) {
    return status == UB_OK || fail(error, ERROR_SYSTEM, "%s", ub_status_text(status));
}
