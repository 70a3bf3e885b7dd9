#include "store/query.h"

#include "store/connection.h"
#include "support/utf8.h"

#include <errno.h>
#include <stdarg.h>

bool database_expect(Database *database, bool condition) {
    return database_check(database, condition ? SQLITE_OK : SQLITE_CORRUPT);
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
        } else if (types[i] == 'b') {
            Span bytes = va_arg(arguments, Span);
            code = sqlite3_bind_blob64(query, i + 1, bytes.start, bytes.length, SQLITE_STATIC);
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

Span column_bytes(sqlite3_stmt *query, int column) {
    const char *start = sqlite3_column_blob(query, column);
    return (Span){start ? start : "", (size_t)sqlite3_column_bytes(query, column)};
}

uint32_t column_within(Database *database, sqlite3_stmt *query, int column, uint32_t low,
                       uint32_t high) {
    int64_t number = column_number(query, column);
    return database_expect(database, number >= low && number <= high) ? (uint32_t)number : low;
}

const char *column_safe_text(Database *database, sqlite3_stmt *query, int column) {
    const char *text = column_text(query, column);
    return database_expect(database, utf8_is_safe(text)) ? text : "";
}
