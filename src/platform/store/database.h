/* Opening one SQLite file of ours, and migrating it. */
#pragma once

#include "store/query.h"
#include "store/transaction.h"

/* For WRITING, a missing file is created, for its owner only, and an older one is migrated.
 * READING needs neither write access nor free disk, and takes a missing file for an empty one.
 * A file that is not ours, or is of a newer format, is refused untouched. Null on failure. */
Database *database_open(const char *path, const Schema *schema, Access access, Error *error);
void database_close(Database *database);
