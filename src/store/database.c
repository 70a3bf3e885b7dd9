#include "store/connection.h"
#include "store/log.h"

#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <string.h>

static bool is_out_of_space(int number) {
    return number == ENOSPC || number == EDQUOT || number == EFBIG;
}

/* Null for damage. */
static const char *explain(Database *database, int code) {
    int number = sqlite3_system_errno(database->sqlite);
    switch (code & 0xFF) {
    case SQLITE_FULL:
        return "the disk is full, so nothing was saved";
    case SQLITE_IOERR:
        /* SQLite leaves the system's code unset on some paths, such as growing its shared index. */
        return is_out_of_space(number) || is_out_of_space(errno)
                   ? "the disk is full or a size limit is reached, so nothing was saved"
                   : "the disk reported an input/output error, so nothing was saved";
    case SQLITE_READONLY:
        return "the file or its folder is read-only";
    case SQLITE_CANTOPEN:
        return is_out_of_space(number)
                   ? "the disk is full"
                   : "cannot open it: the file or its folder is read-only or not permitted";
    case SQLITE_BUSY:
        return "another program has kept it locked for too long";
    case SQLITE_ERROR: /* Our SQL is fixed, so the tables are not as we made them. */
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

bool database_expect(Database *database, bool sound) {
    return database_check(database, sound ? SQLITE_OK : SQLITE_CORRUPT);
}

bool database_damaged(Database *database, Error *error) {
    error->kind = ERROR_DAMAGED;
    return fail_within(error, "%.200s: the file is damaged", database->path);
}

static sqlite3_stmt *prepare(Database *database, const char *sql) {
    size_t slot = 0;
    while (slot < MAX_STATEMENTS - 1 && database->statements[slot].sql &&
           database->statements[slot].sql != sql) {
        slot++;
    }
    sqlite3_stmt **prepared = &database->statements[slot].prepared;
    if (database->statements[slot].sql != sql) {
        sqlite3_finalize(*prepared);
        int code = sqlite3_prepare_v2(database->sqlite, sql, -1, prepared, NULL);
        database->statements[slot].sql = database_check(database, code) ? sql : NULL;
    }
    sqlite3_reset(*prepared);
    return *prepared;
}

sqlite3_stmt *database_query(Database *database, const char *sql, const char *types, ...) {
    sqlite3_stmt *query = database_failed(database) ? NULL : prepare(database, sql);
    va_list arguments;
    va_start(arguments, types);
    for (int i = 0; query && types[i]; i++) {
        int code = SQLITE_OK;
        if (types[i] == 't') {
            const char *text = va_arg(arguments, const char *);
            code = sqlite3_bind_text(query, i + 1, text, -1, SQLITE_TRANSIENT);
        } else {
            int64_t number = va_arg(arguments, int64_t);
            code = types[i] == 'n' && number < 0 ? sqlite3_bind_null(query, i + 1)
                                                 : sqlite3_bind_int64(query, i + 1, number);
        }
        database_check(database, code);
    }
    va_end(arguments);
    return query;
}

bool database_row(Database *database, sqlite3_stmt *query) {
    if (database_failed(database)) {
        return false;
    }
    errno = 0;
    int code = sqlite3_step(query);
    if (code != SQLITE_ROW && code != SQLITE_DONE) {
        database_check(database, code);
    }
    return code == SQLITE_ROW;
}

int64_t database_number(Database *database, sqlite3_stmt *query, int64_t otherwise) {
    int64_t number = database_row(database, query) ? column_number(query, 0) : otherwise;
    sqlite3_reset(query);
    return number;
}

int64_t database_last_id(Database *database) {
    return sqlite3_last_insert_rowid(database->sqlite);
}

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
    Error ignored; /* Whoever next reads the file will report it. */
    database_begin(database, READING);
    int64_t version =
        database_number(database, database_query(database, "PRAGMA data_version", ""), -1);
    database_end(database, true, &ignored);
    return version;
}

/* SQLite's backup, by which a file is restored, raises this number as a migration does. */
int64_t database_generation(Database *database) {
    return database_number(database, database_query(database, "PRAGMA schema_version", ""), -1);
}

/* A statement left on a row would keep its snapshot of the file after the transaction. */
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
        log_fold_if_due(database);
    }
    return check_unchanged(database, error) && ok;
}

bool database_end(Database *database, bool ok, Error *error) {
    return (--database->depth == 0 ? end_outermost : end_nested)(database, ok, error);
}

bool database_tend(Database *database, Error *error) {
    if (!log_is_in_place(database)) {
        return log_rescue(database, error);
    }
    log_fold_if_due(database);
    return true;
}

bool database_settle(Database *database, Error *error) {
    database->folded_at = -INFINITY;
    return database_tend(database, error);
}

const char *column_text(sqlite3_stmt *query, int column) {
    const char *text = (const char *)sqlite3_column_text(query, column);
    return text ? text : "";
}

int64_t column_number(sqlite3_stmt *query, int column) {
    int type = sqlite3_column_type(query, column);
    if (type == SQLITE_INTEGER) {
        return sqlite3_column_int64(query, column);
    }
    return type == SQLITE_NULL ? -1 : INT64_MIN;
}

void database_disconnect(Database *database) {
    for (size_t i = 0; i < MAX_STATEMENTS; i++) {
        sqlite3_finalize(database->statements[i].prepared);
    }
    memset(database->statements, 0, sizeof database->statements);
    sqlite3_close(database->sqlite);
    database->sqlite = NULL;
}
