#include "store/header.h"

#include "store/query.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Byte offsets in the header of an SQLite file. */
enum { PAGE_SIZE_AT = 16, WRITE_VERSION_AT = 18, USER_VERSION_AT = 60, APPLICATION_ID_AT = 68 };
enum { HEADER_SIZE = 100, VERSION_WITH_LOG = 2 };

/* This uses SQLite's own file handle, because closing a second descriptor for the file would drop
 * this process's locks. */
static sqlite3_file *file_of(Database *database) {
    sqlite3_file *file = NULL;
    sqlite3_file_control(database->sqlite, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    return file;
}

static int read_start(Database *database, uint8_t *bytes, int count) {
    sqlite3_file *file = file_of(database);
    return file->pMethods->xRead(file, bytes, count, 0);
}

static int32_t number_at(const uint8_t *at) {
    return (int32_t)((uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3]);
}

bool header_has_log(Database *database) {
    uint8_t header[HEADER_SIZE];
    return read_start(database, header, HEADER_SIZE) == SQLITE_OK &&
           header[WRITE_VERSION_AT] == VERSION_WITH_LOG;
}

bool header_check_format(const Database *database, int64_t format, Error *error) {
    return format <= database->schema->format ||
           refuse(error,
                  "%.300s: it has a newer format (%lld) than this program reads (%d): upgrade "
                  "Underboss",
                  database->path, (long long)format, database->schema->format);
}

static bool check_ours(const Database *database, const uint8_t *header, Error *error) {
    if (memcmp(header, "SQLite format 3", 16) != 0) {
        return fail(error, ERROR_DAMAGED, "%.300s: the file is damaged, or is not a database",
                    database->path);
    }
    int32_t format = number_at(header + USER_VERSION_AT);
    if (number_at(header + APPLICATION_ID_AT) != database->schema->application_id || format < 1) {
        return refuse(error, "%.300s: this is another program's database, not an Underboss %s",
                      database->path, database->schema->kind);
    }
    return header_check_format(database, format, error);
}

/* SQLite would silently read the missing end of a last page as zeros. An interrupted write also
 * leaves part of a page, but then a journal holds the rest. */
static bool check_length(Database *database, const uint8_t *header) {
    const char *name = sqlite3_db_filename(database->sqlite, "main");
    sqlite3_file *file = file_of(database);
    int page_size = header[PAGE_SIZE_AT] << 8 | header[PAGE_SIZE_AT + 1] << 16;
    sqlite3_int64 length = 0;
    return database_check(database, file->pMethods->xFileSize(file, &length)) &&
           database_expect(database, (page_size > 0 && length % page_size == 0) ||
                                         access(database->parts[PART_LOG], F_OK) == 0 ||
                                         access(sqlite3_filename_journal(name), F_OK) == 0);
}

/* SQLite replays any log that it finds, so another file's log would corrupt this one. We look for
 * the log before we read the header, because another process may be creating the log right now. */
static bool check_log_is_own(Database *database, Error *error) {
    return stamp_of(database->parts[PART_LOG]).size == 0 || header_has_log(database) ||
           fail(error, ERROR_DAMAGED,
                "%.200s: the log beside it is that of a file which it has replaced; stop all that "
                "use it, and delete %.200s",
                database->path, database->parts[PART_LOG]);
}

bool header_check(Database *database, Error *error) {
    uint8_t header[HEADER_SIZE] = {0};
    if (read_start(database, header, 1) == SQLITE_IOERR_SHORT_READ) {
        return check_log_is_own(database, error); /* An empty file is a new database. */
    }
    if (read_start(database, header, HEADER_SIZE) != SQLITE_OK) {
        memset(header, 0, sizeof header);
    }
    return check_ours(database, header, error) && check_length(database, header) &&
           check_log_is_own(database, error);
}

bool header_is_backup(const char *path, const Schema *schema) {
    uint8_t header[HEADER_SIZE];
    FILE *file = fopen(path, "rb");
    if (!file) {
        return false;
    }
    bool is_whole = fread(header, 1, sizeof header, file) == sizeof header;
    fclose(file);
    return is_whole && number_at(header + APPLICATION_ID_AT) == schema->application_id &&
           header[WRITE_VERSION_AT] != VERSION_WITH_LOG;
}
