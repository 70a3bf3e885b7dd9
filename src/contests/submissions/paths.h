/* The names of the files in a submission. */
#pragma once

#include "support/error.h"

bool is_archive_name(const char *name);

/* Adds a cleaned copy of a path from an archive: its parts in Unicode NFC, with slashes between. It
 * adds nothing for the top folder. Fails if the path leaves the submission, or passes a limit. */
bool clean_path(const char *typed, Text *path, Error *error);

/* The same for where a link at `link` leads, which may go up as long as it stays inside. */
bool clean_target(const char *link, const char *target, Text *path, Error *error);
