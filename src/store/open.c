/* Opening a database: creating it, telling ours from others, and migrating it. */
#include "store/connection.h"
#include "system/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Places in the header of an SQLite file. */
enum { HEADER_SIZE = 100, PAGE_SIZE_AT = 16, USER_VERSION_AT = 60, APPLICATION_ID_AT = 68 };

static bool create_if_missing(const char *path, Error *error) {
    struct stat found;
    if (stat(path, &found) == 0) {
        return S_ISREG(found.st_mode) ||
               refuse(error, "%.300s: this is %s", path,
                      S_ISDIR(found.st_mode) ? "a folder, not a database file"
                                             : "not an ordinary file");
    }
    int file = file_make_parents(path) ? open(path, O_CREAT | O_WRONLY, 0600) : -1;
    if (file >= 0) {
        close(file);
        return true;
    }
    bool read_only = errno == EACCES || errno == EROFS;
    return fail(error, ERROR_SYSTEM, "%.300s: cannot create it: %s", path,
                read_only ? "its folder is read-only" : strerror(errno));
}

static bool connect_to_file(Database *database) {
    /* To SQLite, names such as ":memory:" and "file:x" are not files. With a folder they are. */
    Text path = {0};
    text_addf(&path, "%s%s", database->path[0] == '/' ? "" : "./", database->path);
    int code = path.status == UB_OK
                   ? sqlite3_open_v2(path.data, &database->sqlite,
                                     SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL)
                   : SQLITE_NOMEM;
    text_free(&path);
    return database_check(database, code);
}

static bool check_identity(Database *database, const Schema *schema, int64_t application_id,
                           int64_t format, Error *error) {
    if (application_id != schema->application_id || format < 1) {
        return refuse(error, "%.300s: this is another program's database, not an Underboss %s",
                      database->path, schema->kind);
    }
    return format <= schema->format || refuse(error,
                                              "%.300s: it has a newer format (%lld) than this "
                                              "program reads (%d): upgrade Underboss",
                                              database->path, (long long)format, schema->format);
}

static int32_t header_number(const uint8_t *at) {
    return (int32_t)((uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3]);
}

/* SQLite would take the missing end of a last page for zeros. A write that was cut short also
 * leaves part of a page, but then a journal holds the rest. */
static bool check_length(Database *database, sqlite3_file *file, const uint8_t *header) {
    const char *name = sqlite3_db_filename(database->sqlite, "main");
    int page_size = header[PAGE_SIZE_AT] << 8 | header[PAGE_SIZE_AT + 1] << 16;
    sqlite3_int64 length = 0;
    return database_check(database, file->pMethods->xFileSize(file, &length)) &&
           database_expect(database, (page_size > 0 && length % page_size == 0) ||
                                         access(sqlite3_filename_wal(name), F_OK) == 0 ||
                                         access(sqlite3_filename_journal(name), F_OK) == 0);
}

/* Even a query can write to a file, to recover its journal. So the header is read as bytes first,
 * through SQLite's own handle, since closing a second one would drop this process's locks. */
static bool check_header(Database *database, const Schema *schema, Error *error) {
    sqlite3_file *file = NULL;
    uint8_t header[HEADER_SIZE] = {0};
    sqlite3_file_control(database->sqlite, "main", SQLITE_FCNTL_FILE_POINTER, &file);

    if (file->pMethods->xRead(file, header, 1, 0) == SQLITE_IOERR_SHORT_READ) {
        return true; /* An empty file is a new one. */
    }
    if (file->pMethods->xRead(file, header, HEADER_SIZE, 0) != SQLITE_OK ||
        memcmp(header, "SQLite format 3", 16) != 0) {
        return refuse(error, "%.300s: the file is damaged, or is not a database", database->path);
    }
    return check_identity(database, schema, header_number(header + APPLICATION_ID_AT),
                          header_number(header + USER_VERSION_AT), error) &&
           check_length(database, file, header);
}

/* Even reading a read-only file would leave a read-only log beside it, which would go on blocking
 * writes after the file was made writable. */
static bool check_writable(Database *database) {
    bool read_only = sqlite3_db_readonly(database->sqlite, "main") == 1;
    return database_check(database, read_only ? SQLITE_READONLY : SQLITE_OK);
}

static bool execute(Database *database, const char *sql) {
    return !database->failed &&
           database_check(database, sqlite3_exec(database->sqlite, sql, NULL, NULL, NULL));
}

static int64_t read_format(Database *database) {
    return database_number(database, database_query(database, "PRAGMA user_version", ""), 0);
}

static bool migrate(Database *database, const Schema *schema, Error *error) {
    database_begin(database, WRITING);
    int64_t format = read_format(database); /* Again, since another process may have been first. */
    bool ok =
        format == 0 || check_identity(database, schema, schema->application_id, format, error);
    for (; ok && format < schema->format; format++) {
        char stamp[96];
        snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                 schema->application_id, (int)format + 1);
        ok = execute(database, schema->migrations[format]) && execute(database, stamp);
    }
    return database_end(database, ok, error);
}

/* This comes after the first migration, so that the main file always holds our application id.
 * SQLite does not wait for a lock here by itself. */
static bool switch_to_wal(Database *database) {
    int code = SQLITE_BUSY;
    for (int waited = 0; code == SQLITE_BUSY && waited < BUSY_SECONDS * 1000; waited += 5) {
        sqlite3_sleep(waited > 0 ? 5 : 0);
        code = sqlite3_exec(database->sqlite, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
    }
    return database_check(database, code);
}

static void keep_log_on_close(Database *database, bool keep) {
    sqlite3_db_config(database->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, keep, NULL);
}

static bool make_ready(Database *database, const Schema *schema, Error *error) {
    sqlite3_busy_timeout(database->sqlite, BUSY_SECONDS * 1000);
    execute(database,
            schema->lazy_sync ? "PRAGMA synchronous = NORMAL" : "PRAGMA synchronous = FULL");
    execute(database, "PRAGMA foreign_keys = ON");
    int64_t format = read_format(database);
    /* A newer format may show only in the log, which closing would copy into the file. */
    keep_log_on_close(database, format > schema->format);
    return !database->failed && (format == schema->format || migrate(database, schema, error)) &&
           switch_to_wal(database);
}

Database *database_open(const char *path, const Schema *schema, Error *error) {
    Database *database = calloc(1, sizeof *database);
    if (!database || !(database->path = strdup(path))) {
        free(database);
        error_set(error, ERROR_SYSTEM, "out of memory");
        return NULL;
    }
    if (create_if_missing(path, error) && connect_to_file(database) &&
        check_header(database, schema, error) && check_writable(database) &&
        make_ready(database, schema, error)) {
        return database;
    }
    if (database->failed) {
        *error = database->failure;
    }
    database_close(database);
    return NULL;
}

void database_close(Database *database) {
    if (!database) {
        return;
    }
    for (size_t i = 0; i < MAX_STATEMENTS; i++) {
        sqlite3_finalize(database->statements[i].prepared);
    }
    sqlite3_close(database->sqlite);
    free(database->path);
    free(database);
}
