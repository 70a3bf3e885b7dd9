#include "store/connection.h"

#include <errno.h>
#include <string.h>

static bool is_out_of_space(int number) {
    return number == ENOSPC || number == EDQUOT || number == EFBIG;
}

/* Gives null if the code means that the file is damaged. */
static const char *explain(Database *database, int code) {
    int number = sqlite3_system_errno(database->sqlite);
    switch (code & 0xFF) {
    case SQLITE_FULL:
        return "the disk is full, so the last change was not saved";
    case SQLITE_IOERR:
        /* SQLite does not record errno for some failures, such as growing its shared index. */
        return is_out_of_space(number) || is_out_of_space(errno)
                   ? "the disk is full or a size limit is reached, so the last change was not saved"
                   : "the disk reported an input/output error, so the last change was not saved";
    case SQLITE_READONLY:
        return "the file or its folder is read-only";
    case SQLITE_CANTOPEN:
        return is_out_of_space(number)
                   ? "the disk is full"
                   : "cannot open it: the file or its folder is read-only or not permitted";
    case SQLITE_BUSY:
        return "another program has kept it locked for too long";
    case SQLITE_ERROR: /* Our SQL never changes, so the tables must have been altered. */
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return NULL;
    default:
        return sqlite3_errmsg(database->sqlite);
    }
}

bool database_check(Database *database, int code) {
    if (code == SQLITE_OK || database_failed(database)) {
        return !database_failed(database);
    }
    const char *cause = explain(database, code);
    database->code = code;
    if (cause) {
        return fail(&database->failure, ERROR_SYSTEM, "%.300s: %s", database->path, cause);
    }
    return fail(&database->failure, ERROR_DAMAGED, "%.300s: the file is damaged; %s",
                database->path, database->schema->remedy);
}

bool database_execute(Database *database, const char *sql) {
    return !database_failed(database) &&
           database_check(database, sqlite3_exec(database->sqlite, sql, NULL, NULL, NULL));
}

bool database_report(Database *database, Error *error) {
    bool failed = database_failed(database);
    if (failed) {
        *error = database->failure;
    }
    database->code = SQLITE_OK;
    return !failed;
}

void database_disconnect(Database *database) {
    for (size_t i = 0; i < MAX_STATEMENTS; i++) {
        sqlite3_finalize(database->statements[i].prepared);
    }
    memset(database->statements, 0, sizeof database->statements);
    sqlite3_close(database->sqlite);
    database->sqlite = NULL;
}
