/* Checks on the first bytes of a database file. They come before any query, because even a query
 * can write to the file when SQLite recovers its log. */
#pragma once

#include "store/connection.h"

/* Checks that the file is either empty, or complete and ours, and that any log beside it belongs to
 * it. */
bool header_check(Database *database, Error *error);

/* Checks for a format that this program reads. */
bool header_check_format(const Database *database, int64_t format, Error *error);

/* Whether the file uses a write-ahead log. A live database does, and a backup does not. */
bool header_has_log(Database *database);

/* Whether a file that this process does not have open is a backup of this kind. */
bool header_is_backup(const char *path, const Schema *schema);
