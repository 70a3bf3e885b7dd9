/* A server's log, on standard error. No error message includes a token. */
#pragma once

#include "support/error.h"

#include <stdio.h>

static inline void log_error(const Error *error) {
    fprintf(stderr, "underboss: %s\n", error->message);
}
