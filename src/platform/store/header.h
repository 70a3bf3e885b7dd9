/* The first bytes of a database file. Even a query can write to a file, to recover its log, so
 * these are checked before any is made. */
#pragma once

#include "store/connection.h"

/* Checks that the file is empty, or is whole and ours, and that any log beside it is its own. */
bool header_check(Database *database, Error *error);

/* Checks for a format that this program reads. */
bool header_check_format(const Database *database, int64_t format, Error *error);

/* Whether the file keeps a log. A database in use does, and a backup does not. */
bool header_has_log(Database *database);

/* Whether a file that this process does not have open is a backup of this kind. */
bool header_is_backup(const char *path, const Schema *schema);
