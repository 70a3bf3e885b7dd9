/* A course's web site. It takes uploads and shows results, and starts the worker that builds and
 * plays as a process of its own. */
#pragma once

#include "http/http.h"

typedef struct {
    const char *course_path;
    HttpOptions http;
    unsigned jobs;
    const char *wheels_folder; /* Null if there are none to offer. */
} SiteOptions;

/* Prints its URL, and serves until SIGINT or SIGTERM. It refuses to start without the sandbox. */
bool site_run(const SiteOptions *options, Error *error);
