/* What database.c and open.c share. */
#pragma once

#include "store/database.h"

enum { MAX_STATEMENTS = 48, BUSY_SECONDS = 30 };

struct Database {
    sqlite3 *sqlite;
    char *path;
    unsigned depth; /* Of open transactions. */
    bool failed;
    Error failure;
    struct {
        const char *sql;
        sqlite3_stmt *prepared;
    } statements[MAX_STATEMENTS];
};

/* Records a result code as the failure, unless it is SQLITE_OK. Returns whether all is well. */
bool database_check(Database *database, int code);
