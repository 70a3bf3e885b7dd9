/* What the examples share: stopping at a failure, and printing text from the library. */
#ifndef EXAMPLE_H
#define EXAMPLE_H

#include <stdio.h>
#include <stdlib.h>
#include <underboss/status.h>

static inline void check(ub_status status) {
    if (status != UB_OK) {
        fprintf(stderr, "failed: %s\n", ub_status_text(status));
        exit(EXIT_FAILURE);
    }
}

static inline void print_and_free(char *text) {
    puts(text);
    free(text);
}

#endif
