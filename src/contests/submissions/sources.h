/* The source files of a submission. */
#pragma once

#include "submissions/limits.h"
#include "support/error.h"
#include "support/span.h"

typedef enum { NO_LANGUAGE, PYTHON, JAVASCRIPT, PLAIN_C, C_PLUS_PLUS, RUST, JAVA } Language;

Language language_of(const char *name);

/* Whether a text has a word that only a bot would have. */
bool speaks_protocol(const Text *text);

typedef struct {
    Text path; /* Inside the submission. */
    Text text;
    Language language;
    unsigned depth;
} Source;

/* Zero-initialise it. */
typedef struct {
    Source items[MAX_SOURCES];
    unsigned count;
    /* Some other file that speaks the protocol, such as bot.ipynb or bot.py.txt; or empty. */
    Text lookalike;
} Sources;

/* Reads the sources in `folder`. It also rewrites every source, script and makefile as UTF-8 with
 * Unix line ends, since some tools accept nothing else. */
bool sources_tidy_and_read(const char *folder, Sources *sources, Error *error);
void sources_free(Sources *sources);
