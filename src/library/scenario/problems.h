/* Collects every problem in a scenario, so that the user sees them all at once. */
#pragma once

#include "support/error.h"

enum { MOST_PROBLEMS_KEPT = 100 };

/* A zero-initialised Problems is empty. */
typedef struct {
    Text lines; /* A line for each of the first MOST_PROBLEMS_KEPT, safe to show. */
    unsigned count;
    Error latest; /* Pass this to a function that takes an Error, and then call problems_check. */
} Problems;

/* If `ok` is false, adds `latest` to the problems. Returns `ok`. */
bool problems_check(Problems *problems, bool ok);

/* Adds a problem, and evaluates to false. */
#define problem(problems, ...) problems_check(problems, refuse(&(problems)->latest, __VA_ARGS__))

/* Releases the problems, and returns true if there were none. Otherwise the error gives the first
 * one, and how many more there were. */
bool problems_finish(Problems *problems, Error *error);
