#include "store/transaction.h"

#include "store/log.h"
#include "store/query.h"

#include <math.h>

void database_begin(Database *database, Access access) {
    if (database->depth++ == 0) {
        database->access = access;
        database_run(database, access == WRITING ? "BEGIN IMMEDIATE" : "BEGIN", "");
    } else {
        database_run(database, "SAVEPOINT nested", "");
    }
}

bool database_try_begin(Database *database) {
    sqlite3_busy_timeout(database->sqlite, 0);
    int code = sqlite3_exec(database->sqlite, "BEGIN IMMEDIATE", NULL, NULL, NULL);
    sqlite3_busy_timeout(database->sqlite, BUSY_SECONDS * 1000);
    if ((code & 0xFF) == SQLITE_BUSY) {
        return false;
    }
    database->depth++;
    database->access = WRITING;
    database_check(database, code);
    return true;
}

int64_t database_version(Database *database) {
    Error ignored; /* The next read of the file will report any failure. */
    database_begin(database, READING);
    int64_t version =
        database_number(database, database_query(database, "PRAGMA data_version", ""), -1);
    database_end(database, true, &ignored);
    return version;
}

/* Restoring a file through SQLite's backup calls raises this number, as a migration does. */
int64_t database_generation(Database *database) {
    return database_number(database, database_query(database, "PRAGMA schema_version", ""), -1);
}

/* A statement that has not run to its end would keep its snapshot of the file after the
 * transaction. */
static void reset_statements(Database *database) {
    for (size_t i = 0; i < MAX_STATEMENTS && database->statements[i].prepared; i++) {
        sqlite3_reset(database->statements[i].prepared);
    }
}

static bool end_nested(Database *database, bool ok, Error *error) {
    if (!ok) {
        database_run(database, "ROLLBACK TO nested", "");
    }
    database_run(database, "RELEASE nested", "");
    if (database_failed(database)) {
        *error = database->failure;
    }
    return ok && !database_failed(database);
}

static bool check_unchanged(Database *database, Error *error) {
    return !database->is_unlocked ||
           stamps_equal(database->opened[PART_FILE], stamp_of(database->parts[PART_FILE])) ||
           fail(error, ERROR_SYSTEM, "%.300s: it changed while it was being read; try again",
                database->path);
}

static bool end_outermost(Database *database, bool ok, Error *error) {
    reset_statements(database);
    bool is_lost = database->access == WRITING && !log_is_in_place(database);
    if (ok && !is_lost) {
        database_run(database, "COMMIT", "");
    }
    ok = database_report(database, error) && ok;
    if (!sqlite3_get_autocommit(database->sqlite)) {
        sqlite3_exec(database->sqlite, "ROLLBACK", NULL, NULL, NULL);
    }
    if (is_lost) {
        return log_rescue(database, error);
    }
    if (database->access == WRITING) {
        log_checkpoint_if_due(database);
    }
    return check_unchanged(database, error) && ok;
}

bool database_end(Database *database, bool ok, Error *error) {
    return (--database->depth == 0 ? end_outermost : end_nested)(database, ok, error);
}

bool database_checkpoint_if_due(Database *database, Error *error) {
    if (!log_is_in_place(database)) {
        return log_rescue(database, error);
    }
    log_checkpoint_if_due(database);
    return true;
}

bool database_checkpoint(Database *database, Error *error) {
    database->checkpointed_at = -INFINITY;
    return database_checkpoint_if_due(database, error);
}
