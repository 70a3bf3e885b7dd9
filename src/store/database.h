/* One SQLite file of ours: opening and migrating it, transactions and statements.
 *
 * Inside a transaction the first failure sticks and later statements do nothing, so that callers
 * write straight-line code. database_end reports it and rolls back. */
#pragma once

#include "support/error.h"

#include <sqlite3.h>
#include <stdint.h>

typedef struct {
    const char *kind;   /* For messages, such as "match database". */
    const char *remedy; /* What to do about a damaged file. */
    int32_t application_id;
    /* Entry N takes format N to N + 1. Released ones never change. */
    const char *const *migrations;
    int format;
    bool lazy_sync; /* Commits survive a crash of the program, but perhaps not a power cut. */
} Schema;

typedef struct Database Database;
typedef enum { READING, WRITING } Access;

/* For WRITING, a missing file is created, for its owner only, and an older one is migrated.
 * READING needs neither write access nor free disk, and takes a missing file for an empty one.
 * A file that is not ours, or is of a newer format, is refused untouched. Null on failure. */
Database *database_open(const char *path, const Schema *schema, Access access, Error *error);
void database_close(Database *database);

/* For a writer that is about to be idle: makes the file whole without its log, if nobody is in the
 * way. Like a commit, it fails for good once the file is no longer the one that was opened. */
bool database_settle(Database *database, Error *error);

/* The same for a writer that calls often: the file is made whole at most once a second. */
bool database_tend(Database *database, Error *error);

/* A writer takes the lock at once, so what it reads cannot change before it writes.
 * Transactions nest: only the outermost commits, and an inner one can fail alone. */
void database_begin(Database *database, Access access);

/* Begins an outermost transaction for writing, or gives false at once if another process writes. */
bool database_try_begin(Database *database);

/* Outside a transaction: a number that changes whenever another process has committed. */
int64_t database_version(Database *database);

/* A number that changes when the file is restored or migrated. */
int64_t database_generation(Database *database);

/* Commits if `ok` and no statement failed, and returns whether it did. Otherwise rolls back, and
 * `error` is the database's own if it has one, or else as the caller left it. */
bool database_end(Database *database, bool ok, Error *error);

/* Starts a statement, whose `sql` must be a string constant. `types` has a letter for each
 * parameter: `i` an int64_t, `n` an int64_t that is NULL when negative, `t` a string or null. */
sqlite3_stmt *database_query(Database *database, const char *sql, const char *types, ...);

/* Steps to the next row. False at the end, and after any failure. */
bool database_row(Database *database, sqlite3_stmt *query);

#define database_run(database, ...)                                                                \
    (void)database_row(database, database_query(database, __VA_ARGS__))

/* The first column of the first row, or `otherwise` if there is none. */
int64_t database_number(Database *database, sqlite3_stmt *query, int64_t otherwise);

int64_t database_last_id(Database *database);

/* Fails the transaction as damage to the file, unless `sound`. Returns whether all is well. */
bool database_expect(Database *database, bool sound);

/* Marks an error found in the file's contents as damage to the file. Returns false. */
bool database_damaged(Database *database, Error *error);

/* A column as text, empty for NULL; and as a number, -1 for NULL and INT64_MIN for what is no
 * integer, so that a range check refuses it. */
const char *column_text(sqlite3_stmt *query, int column);
int64_t column_number(sqlite3_stmt *query, int column);
