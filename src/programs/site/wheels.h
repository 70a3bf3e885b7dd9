/* The student's kit, as the wheels that the teacher has. They are read once, when the site starts,
 * so no request can name a file on disk. */
#pragma once

#include "support/error.h"
#include "support/name.h"

enum { MAX_WHEELS = 16, MAX_WHEEL_MEBIBYTES = 32 };

/* Zero-initialise it. */
typedef struct {
    struct {
        Name name;
        Text bytes;
    } items[MAX_WHEELS];
    unsigned count;
} Wheels;

/* Reads the files called underboss-*.whl. It fails if there is none. */
bool wheels_load(Wheels *wheels, const char *folder, Error *error);
void wheels_free(Wheels *wheels);
