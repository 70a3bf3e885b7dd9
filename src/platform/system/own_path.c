#include "system/own_path.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char path[PATH_MAX] = "underboss";

void own_path_find(const char *called) {
    if (!realpath("/proc/self/exe", path) && !(strchr(called, '/') && realpath(called, path))) {
        snprintf(path, sizeof path, "%s", called); /* A bare name, which exec finds on PATH. */
    }
}

const char *own_path(void) {
    return path;
}
