#include "store/database.h"

#include "store/copy.h"
#include "store/header.h"
#include "store/log.h"
#include "system/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* If a log is there without its file, the file was moved and still lacks the log's commits. */
static bool check_no_stray_log(const char *path, Error *error) {
    Text log = {0};
    text_addf(&log, "%s%s", path, part_suffix(PART_LOG));
    bool is_stray = stamp_of(text_string(&log)).size > 0 && !stamp_of(path).exists;
    text_free(&log);
    return !is_stray ||
           fail(error, ERROR_DAMAGED,
                "%.200s is missing, but its log %.200s%s is there: if you moved the file, move the "
                "log with it; if you deleted the file, delete the log",
                path, path, part_suffix(PART_LOG));
}

/* Fails unless there is an ordinary file at the path, or nothing. */
static bool look_for_file(const char *path, bool *exists, Error *error) {
    struct stat found;
    *exists = stat(path, &found) == 0;
    if (!*exists) {
        return errno == ENOENT
                   ? check_no_stray_log(path, error)
                   : fail(error, ERROR_SYSTEM, "%.300s: cannot open it: %s", path, strerror(errno));
    }
    return S_ISREG(found.st_mode) || refuse(error, "%.300s: this is %s", path,
                                            S_ISDIR(found.st_mode) ? "a folder, not a database file"
                                                                   : "not an ordinary file");
}

static bool create_file(const char *path, Error *error) {
    int file = file_make_parents(path) ? open(path, O_CREAT | O_WRONLY, 0600) : -1;
    if (file >= 0) {
        close(file);
        return true;
    }
    bool read_only = errno == EACCES || errno == EROFS;
    return fail(error, ERROR_SYSTEM, "%.300s: cannot create it: %s", path,
                read_only ? "its folder is read-only" : strerror(errno));
}

static void write_uri(const char *path, const char *parameters, Text *uri) {
    text_add(uri, path[0] == '/' ? "file://" : "file:./");
    for (; *path; path++) {
        text_addf(uri, strchr("%?#", *path) ? "%%%02X" : "%c", *path);
    }
    text_addf(uri, "?%s", parameters);
}

static bool name_parts(Database *database) {
    const char *name = sqlite3_db_filename(database->sqlite, "main");
    for (int part = 0; part < PARTS; part++) {
        sqlite3_free(database->parts[part]);
        database->parts[part] = sqlite3_mprintf("%s%s", name, part_suffix((Part)part));
        database_check(database, database->parts[part] ? SQLITE_OK : SQLITE_NOMEM);
    }
    return !database_failed(database);
}

/* `parameters` are those of an SQLite URI. */
static bool connect_with(Database *database, const char *parameters) {
    Text uri = {0};
    write_uri(database->path, parameters, &uri);
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_URI;
    int code = uri.status == UB_OK ? sqlite3_open_v2(uri.data, &database->sqlite, flags, NULL)
                                   : SQLITE_NOMEM;
    text_free(&uri);
    if (!database_check(database, code)) {
        return false;
    }
    sqlite3_busy_timeout(database->sqlite, BUSY_SECONDS * 1000);
    return true;
}

static bool connect_to_file(Database *database, const char *parameters, Error *error) {
    database->opened[PART_FILE] = stamp_of(database->path);
    return connect_with(database, parameters) && name_parts(database) &&
           header_check(database, error);
}

/* Reading a read-only file in the usual way would leave a read-only log beside it, which would go
 * on blocking writes after the file was made writable. */
static bool check_writable(Database *database) {
    bool read_only = sqlite3_db_readonly(database->sqlite, "main") == 1;
    return database_check(database, read_only ? SQLITE_READONLY : SQLITE_OK);
}

static void keep_log_on_close(Database *database) {
    sqlite3_db_config(database->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
}

static bool read_format(Database *database, int64_t *format, Error *error) {
    *format = database_number(database, database_query(database, "PRAGMA user_version", ""), 0);
    if (*format > database->schema->format) {
        keep_log_on_close(database); /* A newer format's number may so far be only in the log. */
    }
    return database_expect(database, *format >= 0) && header_check_format(database, *format, error);
}

static bool migrate(Database *database, Error *error) {
    const Schema *schema = database->schema;
    int64_t format = 0;
    database_begin(database, WRITING);
    /* Another process may have migrated it already. */
    bool ok = read_format(database, &format, error);
    for (; ok && format < schema->format; format++) {
        char stamp[96];
        snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                 schema->application_id, (int)format + 1);
        ok = database_execute(database, schema->migrations[format]) &&
             database_execute(database, stamp);
    }
    return database_end(database, ok, error);
}

static bool open_for_writing(Database *database, Error *error) {
    int64_t format = 0;
    if (!connect_to_file(database, "mode=rw", error) || !check_writable(database)) {
        return false;
    }
    database_execute(database, database->schema->lazy_sync ? "PRAGMA synchronous = NORMAL"
                                                           : "PRAGMA synchronous = FULL");
    database_execute(database, "PRAGMA foreign_keys = ON");
    if (!read_format(database, &format, error)) {
        return false;
    }
    /* The log is turned on after the first migration, so that the file's own header always
     * identifies it as ours. */
    return (format == database->schema->format || migrate(database, error)) && log_start(database);
}

/* The ways to open a file for reading, starting with the one that needs the most access. Each sets
 * `format` to the file's format. */
typedef bool Reading(Database *database, int64_t *format, Error *error);

/* This way also checkpoints a log that a killed program has left. */
static bool read_as_writers_do(Database *database, int64_t *format, Error *error) {
    return connect_to_file(database, "mode=rw", error) && check_writable(database) &&
           read_format(database, format, error);
}

static bool read_through_index(Database *database, int64_t *format, Error *error) {
    if (!connect_to_file(database, "mode=ro&readonly_shm=1", error)) {
        return false;
    }
    bool has_index =
        stamp_of(database->parts[PART_LOG]).exists && stamp_of(database->parts[PART_INDEX]).exists;
    return database_check(database, has_index ? SQLITE_OK : SQLITE_CANTOPEN) &&
           read_format(database, format, error);
}

/* If there is no index file, nobody is writing. Any log that a writer left is indexed in memory. */
static bool read_without_locks(Database *database, int64_t *format, Error *error) {
    bool has_log = database->parts[PART_LOG] && stamp_of(database->parts[PART_LOG]).size > 0;
    if (!connect_to_file(database, has_log ? "mode=ro&vfs=unix-none" : "mode=ro&immutable=1",
                         error)) {
        return false;
    }
    database->is_unlocked = true;
    keep_log_on_close(database);
    database_execute(database, "PRAGMA locking_mode = EXCLUSIVE");
    return read_format(database, format, error);
}

static bool could_not_write(const Database *database) {
    int code = database->code & 0xFF;
    return code == SQLITE_READONLY || code == SQLITE_CANTOPEN || code == SQLITE_FULL ||
           code == SQLITE_IOERR;
}

static bool open_for_reading(Database *database, Error *error) {
    static Reading *const ways[] = {read_as_writers_do, read_through_index, read_without_locks,
                                    NULL};
    int64_t format = 0;
    for (Reading *const *way = ways; !(*way)(database, &format, error); way++) {
        if (!way[1] || !could_not_write(database)) {
            return false;
        }
        database_disconnect(database);
        database->code = SQLITE_OK;
    }
    return format == database->schema->format ||
           (copy_into_memory(database) && migrate(database, error));
}

static bool open_file(Database *database, Access access, Error *error) {
    bool exists = false;
    if (!look_for_file(database->path, &exists, error)) {
        return false;
    }
    if (access == WRITING) {
        return (exists || create_file(database->path, error)) && open_for_writing(database, error);
    }
    return exists ? open_for_reading(database, error)
                  : connect_with(database, "mode=memory") && migrate(database, error);
}

Database *database_open(const char *path, const Schema *schema, Access access, Error *error) {
    Database *database = calloc(1, sizeof *database);
    if (!database || !(database->path = strdup(path))) {
        free(database);
        error_set(error, ERROR_SYSTEM, "out of memory");
        return NULL;
    }
    database->schema = schema;
    if (open_file(database, access, error)) {
        return database;
    }
    database_report(database, error);
    database_close(database);
    return NULL;
}

void database_close(Database *database) {
    if (!database) {
        return;
    }
    Error ignored; /* A caller that can report errors calls database_checkpoint first. */
    if (!log_is_in_place(database)) {
        log_rescue(database, &ignored);
    }
    database_disconnect(database);
    for (int part = 0; part < PARTS; part++) {
        sqlite3_free(database->parts[part]);
    }
    free(database->path);
    free(database);
}
