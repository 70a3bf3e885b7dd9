/* What is behind a Database, for the files that implement it. */
#pragma once

#include "store/schema.h"
#include "support/error.h"
#include "system/stamp.h"

#include <sqlite3.h>

enum { MAX_STATEMENTS = 64, BUSY_SECONDS = 30 };

/* SQLite keeps recent commits in a write-ahead log beside the file, with an index to that log. */
typedef enum { PART_FILE, PART_LOG, PART_INDEX } Part;
enum { PARTS = PART_INDEX + 1 };

struct Database {
    sqlite3 *sqlite;
    const Schema *schema;
    char *path;         /* As it was given, for messages. */
    char *parts[PARTS]; /* Full paths. */
    Stamp opened[PARTS];
    bool is_writer;
    bool is_unlocked; /* It is read with no locks, so a change to the file must be watched for. */

    unsigned depth; /* Of open transactions. */
    Access access;  /* Of the outermost. */
    int code;       /* SQLite's, for the first failure. */
    Error failure;

    int log_pages; /* As of our last commit; 0 once they are in the file too. */
    double folded_at;
    bool is_lost; /* The file is no longer the one that was opened. */
    Error loss;

    struct {
        const char *sql;
        sqlite3_stmt *prepared;
    } statements[MAX_STATEMENTS];
};

static inline bool database_failed(const Database *database) {
    return database->code != SQLITE_OK;
}

/* Records a result code as the failure, unless it is SQLITE_OK. Returns whether all is well. */
bool database_check(Database *database, int code);

/* Runs statements that are not worth keeping prepared. Returns whether all is well. */
bool database_execute(Database *database, const char *sql);

/* Outside a transaction: moves any failure to `error`, and returns whether there was none. */
bool database_report(Database *database, Error *error);

/* Closes the connection, and leaves the struct ready for another. */
void database_disconnect(Database *database);

/* What the name of a part adds to that of the file. */
static inline const char *part_suffix(Part part) {
    static const char *const suffixes[PARTS] = {"", "-wal", "-shm"};
    return suffixes[part];
}
