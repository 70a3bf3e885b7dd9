/* Copying an open database. A copy is one complete file with no log, even if another process writes
 * meanwhile. Call these outside a transaction. */
#pragma once

#include "store/schema.h"
#include "support/error.h"

/* The copy appears at `path` atomically, replacing any file there, and is on disk when this
 * returns. */
bool copy_to(Database *database, const char *path, Error *error);

/* The same, under the database's own name with ".LABEL" added, and a number if that is taken. */
bool copy_beside(Database *database, const char *label, Text *path, Error *error);

/* Switches the database to a copy in memory, which can be changed with no effect on the file. */
bool copy_into_memory(Database *database);
