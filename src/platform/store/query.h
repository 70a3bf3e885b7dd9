/* Running SQL. After a statement fails, the rest of its transaction's statements do nothing, so
 * callers need not check each one. database_end reports the failure and rolls back. */
#pragma once

#include "store/schema.h"
#include "support/error.h"
#include "support/span.h"

#include <sqlite3.h>

/* Starts a statement, whose `sql` must be a string constant. `types` has a letter for each
 * parameter: `i` an int64_t, `n` an int64_t that is NULL when negative, `t` a string or null, `b`
 * a Span of bytes, which must last until the statement has run. */
sqlite3_stmt *database_query(Database *database, const char *sql, const char *types, ...);

/* Steps to the next row. False at the end, and after any failure. */
bool database_row(Database *database, sqlite3_stmt *query);

#define database_run(database, ...)                                                                \
    (void)database_row(database, database_query(database, __VA_ARGS__))

/* The first column of the first row, or `otherwise` if there is none. */
int64_t database_number(Database *database, sqlite3_stmt *query, int64_t otherwise);

int64_t database_last_id(Database *database);

/* If the condition is false, fails the transaction with an error that says the file is damaged.
 * Returns false if there has been any failure. */
bool database_expect(Database *database, bool condition);

/* Marks an error found in the file's contents as damage to the file. Returns false. */
bool database_damaged(Database *database, Error *error);

/* column_text gives an empty string for NULL. column_number gives -1 for NULL, and INT64_MIN for a
 * value that is not an integer, so that a range check refuses it. */
const char *column_text(sqlite3_stmt *query, int column);
int64_t column_number(sqlite3_stmt *query, int column);
Span column_bytes(sqlite3_stmt *query, int column);

/* These two fail the transaction as damage if the column is not a number in that range, or not text
 * that is safe to print. They then give `low`, or an empty text. */
uint32_t column_within(Database *database, sqlite3_stmt *query, int column, uint32_t low,
                       uint32_t high);
const char *column_safe_text(Database *database, sqlite3_stmt *query, int column);
