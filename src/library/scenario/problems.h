/* All that is wrong with a scenario, so that one run can report it. */
#pragma once

#include "support/error.h"

enum { MOST_PROBLEMS_KEPT = 100 };

/* A zeroed one is empty. */
typedef struct {
    Text lines; /* One for each that is kept, safe to show. */
    unsigned count;
    Error latest; /* For calls that want an Error. */
} Problems;

/* Adds `latest` unless `ok`, and returns `ok`. */
bool problems_check(Problems *problems, bool ok);

/* Adds a problem, and is false. */
#define problem(problems, ...) problems_check(problems, refuse(&(problems)->latest, __VA_ARGS__))

/* Releases them, and returns whether there were none. The error is the first, with a count of the
 * rest. */
bool problems_finish(Problems *problems, Error *error);
