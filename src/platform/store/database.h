/* Opening one SQLite file of ours, and migrating it. */
#pragma once

#include "store/query.h"
#include "store/transaction.h"

/* For WRITING, a missing file is created, readable only by its owner, and an older format is
 * migrated. READING needs neither write access nor free disk space, and treats a missing file as
 * empty. A file that is not ours, or has a newer format, is refused and left untouched. Gives null
 * on failure. */
Database *database_open(const char *path, const Schema *schema, Access access, Error *error);
void database_close(Database *database);
