#include "store/copy.h"

#include "store/connection.h"
#include "system/file.h"

static bool fill_draft(void *context, const char *draft, Error *error) {
    Database *database = context;
    /* SQLite would read a name such as "file:x" as a URI. With "./" before it, it is a file
     * name. */
    char *sql = sqlite3_mprintf("VACUUM INTO '%s%q'", draft[0] == '/' ? "" : "./", draft);
    if (!sql) {
        return fail_no_memory(error);
    }
    database_execute(database, sql);
    sqlite3_free(sql);
    return database_report(database, error);
}

bool copy_to(Database *database, const char *path, Error *error) {
    return file_replace_durably(path, fill_draft, database, error) ||
           fail_within(error, "no copy was made at %.200s", path);
}

bool copy_beside(Database *database, const char *label, Text *path, Error *error) {
    file_unused_name(database->path, label, path);
    return succeeded(path->status, error) && copy_to(database, path->data, error);
}

bool copy_into_memory(Database *database) {
    sqlite3 *memory = NULL;
    sqlite3_open_v2(":memory:", &memory, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL);
    sqlite3_backup *copying =
        memory ? sqlite3_backup_init(memory, "main", database->sqlite, "main") : NULL;
    int code = copying ? sqlite3_backup_step(copying, -1) : SQLITE_NOMEM;
    sqlite3_backup_finish(copying);
    if (!database_check(database, code == SQLITE_DONE ? SQLITE_OK : code)) {
        sqlite3_close(memory);
        return false;
    }
    database_disconnect(database);
    database->sqlite = memory;
    return true;
}
