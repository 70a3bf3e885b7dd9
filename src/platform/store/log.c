#include "store/log.h"

#include "store/copy.h"
#include "store/header.h"
#include "system/clock.h"

#include <unistd.h>

enum { LONG_LOG_PAGES = 1000, RETRY_MILLISECONDS = 5, RESCUE_MILLISECONDS = 1000 };

static const double seconds_between_checkpoints = 1;

static int note_commit(void *database, sqlite3 *sqlite, const char *name, int pages) {
    (void)sqlite, (void)name;
    ((Database *)database)->log_pages = pages;
    return SQLITE_OK;
}

/* This retries, because SQLite's busy timeout does not apply to this pragma. */
static int switch_to_log(Database *database) {
    int code = SQLITE_BUSY;
    for (int waited = 0; code == SQLITE_BUSY && waited < BUSY_SECONDS * 1000;
         waited += RETRY_MILLISECONDS) {
        sqlite3_sleep(waited > 0 ? RETRY_MILLISECONDS : 0);
        code = sqlite3_exec(database->sqlite, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
    }
    return code;
}

bool log_start(Database *database) {
    database_check(database, switch_to_log(database));
    database_execute(database, "PRAGMA user_version"); /* A read opens the log and its index. */
    sqlite3_wal_hook(database->sqlite, note_commit, database);
    for (int part = PART_LOG; part < PARTS; part++) {
        database->opened[part] = stamp_of(database->parts[part]);
    }
    database->checkpointed_at = clock_seconds();
    database->is_writer = !database_failed(database);
    return database->is_writer;
}

/* Before 3.51.3, SQLite can lose commits if one process starts a checkpoint just as another's
 * commit rewinds the log (the "WAL-reset bug"). Its own checkpoints take no write lock, so ours
 * hold that lock through a second connection. The checkpoint at closing is safe, since it runs only
 * when no other process has the file open. */
static void checkpoint(Database *database) {
    sqlite3 *holder = NULL;
    int pages = -1;
    int copied = 0;
    sqlite3_open_v2(database->parts[PART_FILE], &holder, SQLITE_OPEN_READWRITE, NULL);
    if (sqlite3_exec(holder, "BEGIN IMMEDIATE", NULL, NULL, NULL) == SQLITE_OK) {
        sqlite3_wal_checkpoint_v2(database->sqlite, "main", SQLITE_CHECKPOINT_PASSIVE, &pages,
                                  &copied);
    }
    sqlite3_close(holder);
    database->log_pages = copied == pages && pages >= 0 ? 0 : database->log_pages;
    database->checkpointed_at = clock_seconds();
}

void log_checkpoint_if_due(Database *database) {
    if (database->log_pages >= LONG_LOG_PAGES ||
        (database->log_pages > 0 &&
         clock_seconds() - database->checkpointed_at >= seconds_between_checkpoints)) {
        checkpoint(database);
    }
}

static bool part_is_in_place(const Database *database, int part) {
    return stamps_same_file(database->opened[part], stamp_of(database->parts[part]));
}

bool log_is_in_place(Database *database) {
    if (!database->is_writer) {
        return true;
    }
    bool in_place = !database->is_lost && header_has_log(database);
    for (int part = 0; in_place && part < PARTS; part++) {
        in_place = part_is_in_place(database, part);
    }
    return in_place;
}

/* This works because the open descriptors still refer to the file, wherever it is now. */
static bool checkpoint_into_moved_file(Database *database) {
    sqlite3_busy_timeout(database->sqlite, RESCUE_MILLISECONDS);
    return sqlite3_wal_checkpoint_v2(database->sqlite, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL,
                                     NULL) == SQLITE_OK;
}

/* If the log and its index were left, they would corrupt any new file that took the old name. */
static void remove_own_log(const Database *database) {
    for (int part = PART_LOG; part < PARTS; part++) {
        if (part_is_in_place(database, part)) {
            unlink(database->parts[part]);
        }
    }
}

/* We cannot tell a deleted file from a moved one, so a copy is always made too. */
static void rescue_moved(Database *database) {
    Text copy = {0};
    Error ignored;
    bool copied = copy_beside(database, "rescued", &copy, &ignored);
    if (checkpoint_into_moved_file(database) || copied) {
        remove_own_log(database);
    }
    error_set(&database->loss, ERROR_SYSTEM,
              "%.200s: the file or its log was moved, replaced or deleted while in use, so nothing "
              "more can be saved until a restart%s%.220s",
              database->path, copied ? "; all that was saved before is in " : "",
              copied ? copy.data : "");
    text_free(&copy);
}

static void give_up_overwritten(Database *database) {
    remove_own_log(database);
    error_set(&database->loss, ERROR_SYSTEM,
              "%.300s: the file was overwritten while in use, so nothing more can be saved until a "
              "restart",
              database->path);
}

bool log_rescue(Database *database, Error *error) {
    if (!database->is_lost) {
        database->is_lost = true;
        sqlite3_db_config(database->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
        (header_has_log(database) ? rescue_moved : give_up_overwritten)(database);
    }
    *error = database->loss;
    return false;
}
