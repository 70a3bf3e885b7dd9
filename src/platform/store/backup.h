/* Backing a database up and restoring it. Both are safe while other processes use it. */
#pragma once

#include "store/database.h"

/* Copies the database at `path`. The only file that it will replace is an earlier backup. */
bool backup_make(const char *path, const Schema *schema, const char *backup, Error *error);

/* Replaces the contents of the database at `path` with the backup's. The old contents are saved in
 * a new file beside it, whose path is added to `kept`. */
bool backup_restore(const char *path, const Schema *schema, const char *backup, Text *kept,
                    Error *error);
