/* The source files of a submission. */
#pragma once

#include "submissions/limits.h"
#include "support/error.h"
#include "support/span.h"

typedef enum { NO_LANGUAGE, PYTHON, JAVASCRIPT, PLAIN_C, C_PLUS_PLUS, RUST, JAVA } Language;

Language language_of(const char *name);

typedef struct {
    Text path; /* Inside the submission. */
    Text text;
    Language language;
    unsigned depth;
} Source;

/* A zeroed one is empty. */
typedef struct {
    Source items[MAX_SOURCES];
    unsigned count;
} Sources;

/* Reads those in `folder`. On the way it saves every source, script and makefile as plain UTF-8
 * with Unix line ends, since some tools take nothing else. */
bool sources_tidy_and_read(const char *folder, Sources *sources, Error *error);
void sources_free(Sources *sources);
