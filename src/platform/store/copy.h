/* Copying an open database. A copy is one whole file with no log, whoever writes meanwhile. Every
 * call belongs outside a transaction. */
#pragma once

#include "store/schema.h"
#include "support/error.h"

/* Nobody sees half of the copy, and it is on disk when this returns. It replaces any file there. */
bool copy_to(Database *database, const char *path, Error *error);

/* The same, under the database's own name with ".LABEL" added, and a number if that is taken. */
bool copy_beside(Database *database, const char *label, Text *path, Error *error);

/* From now on the database is a copy in memory, which can be changed with no effect on the file. */
bool copy_into_memory(Database *database);
