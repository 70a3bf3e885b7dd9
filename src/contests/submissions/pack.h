/* Writing a gathered submission as one zip, so that it can be stored as a single file. */
#pragma once

#include "submissions/gather.h"

/* Gathering the zip gives the same folders again. `run` is a command from the roster, or null. This
 * changes the gathered folders, so they are of no further use. */
bool pack_gathered(const Gathered *gathered, const char *run, Text *zip, Error *error);
