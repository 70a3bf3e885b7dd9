/* The fields of a Database. Only the files in this folder that implement it include this. */
#pragma once

#include "store/schema.h"
#include "support/error.h"
#include "system/stamp.h"

#include <sqlite3.h>

enum { MAX_STATEMENTS = 128, BUSY_SECONDS = 30 };

/* SQLite keeps recent commits in a write-ahead log beside the file, with an index to that log. */
typedef enum { PART_FILE, PART_LOG, PART_INDEX } Part;
enum { PARTS = PART_INDEX + 1 };

struct Database {
    sqlite3 *sqlite;
    const Schema *schema;
    char *path;         /* The path as the user gave it, for messages. */
    char *parts[PARTS]; /* The full path of each part. */
    Stamp opened[PARTS];
    bool is_writer;
    bool is_unlocked; /* The file is read without locks, so we must check that it did not change. */

    unsigned depth; /* How many nested transactions are open. */
    Access access;  /* The access of the outermost transaction. */
    int code;       /* SQLite's result code for the first failure. */
    Error failure;

    int log_pages; /* The log's length after our last commit, or 0 after a checkpoint. */
    double checkpointed_at;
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

/* Records a result code as the failure, unless it is SQLITE_OK. Returns false if there has been any
 * failure. */
bool database_check(Database *database, int code);

/* Runs statements without caching them. Returns false if there has been any failure. */
bool database_execute(Database *database, const char *sql);

/* Moves any recorded failure to `error`, and returns false if there was one. Call it outside a
 * transaction. */
bool database_report(Database *database, Error *error);

/* Closes the SQLite connection. The struct can then be connected again. */
void database_disconnect(Database *database);

/* What is added to the database's file name to get a part's name. */
static inline const char *part_suffix(Part part) {
    static const char *const suffixes[PARTS] = {"", "-wal", "-shm"};
    return suffixes[part];
}
