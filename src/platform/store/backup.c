#include "store/backup.h"

#include "store/copy.h"
#include "store/header.h"
#include "system/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static Database *open_existing(const char *path, const Schema *schema, Error *error) {
    return file_has_contents(path, error) ? database_open(path, schema, READING, error) : NULL;
}

static bool check_distinct(const char *path, const char *backup, Error *error) {
    Stamp stamp = stamp_of(path);
    return !stamp.exists || !stamps_same_file(stamp, stamp_of(backup)) ||
           refuse(error, "%.300s: this is the file in use itself", backup);
}

static bool check_replaceable(const char *backup, const Schema *schema, Error *error) {
    Text log = {0};
    text_addf(&log, "%s%s", backup, part_suffix(PART_LOG));
    bool replaceable = !stamp_of(text_string(&log)).exists &&
                       (stamp_of(backup).size == 0 || header_is_backup(backup, schema));
    text_free(&log);
    return replaceable ||
           refuse(error, "%.300s: that name is taken, and not by an earlier copy", backup);
}

bool backup_make(const char *path, const Schema *schema, const char *backup, Error *error) {
    if (!check_distinct(path, backup, error) || !file_can_replace(backup, error) ||
        !check_replaceable(backup, schema, error)) {
        return false;
    }
    Database *database = open_existing(path, schema, error);
    bool ok = database && copy_to(database, backup, error);
    database_close(database);
    return ok;
}

static bool load_and_check(Database *backup, Error *error) {
    copy_into_memory(backup);
    database_begin(backup, READING);
    sqlite3_stmt *verdict = database_query(backup, "PRAGMA integrity_check(1)", "");
    database_expect(backup,
                    database_row(backup, verdict) && strcmp(column_text(verdict, 0), "ok") == 0);
    return database_end(backup, true, error);
}

/* An id that was given out after the backup was made must not be given out again. */
static bool carry_counters(Database *from, Database *to, Error *error) {
    database_begin(from, READING);
    database_begin(to, WRITING);
    sqlite3_stmt *rows = database_query(from, "SELECT name, seq FROM sqlite_sequence", "");
    while (database_row(from, rows)) {
        database_run(to, "DELETE FROM sqlite_sequence WHERE name = ? AND seq < ?", "ti",
                     column_text(rows, 0), column_number(rows, 1));
        database_run(to,
                     "INSERT INTO sqlite_sequence SELECT ?1, ?2"
                     " WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = ?1)",
                     "ti", column_text(rows, 0), column_number(rows, 1));
    }
    return database_end(to, database_end(from, true, error), error);
}

static bool keep_old_contents(const Database *live, Database *backup, Text *kept, Error *error) {
    Database *old = database_open(live->path, live->schema, READING, error);
    bool ok = old && carry_counters(old, backup, error) &&
              copy_beside(old, "before-restore", kept, error);
    database_close(old);
    return ok;
}

/* A first backup step of zero pages takes the write lock. So nothing can be committed between
 * saving the old contents and restoring the backup. `kept` is null for a new file. */
static bool overwrite(Database *live, Database *backup, Text *kept, Error *error) {
    sqlite3_backup *copying = sqlite3_backup_init(live->sqlite, "main", backup->sqlite, "main");
    bool ok = database_check(live, copying ? sqlite3_backup_step(copying, 0) : SQLITE_NOMEM) &&
              (!kept || keep_old_contents(live, backup, kept, error));
    if (ok) {
        int code = sqlite3_backup_step(copying, -1);
        database_check(live, code == SQLITE_DONE ? SQLITE_OK : code);
    }
    sqlite3_backup_finish(copying);
    return database_report(live, error) && ok && database_checkpoint(live, error);
}

static bool restore_into(const char *path, Database *backup, Text *kept, Error *error) {
    bool is_new = stamp_of(path).size == 0;
    Database *live = database_open(path, backup->schema, WRITING, error);
    bool ok = live && overwrite(live, backup, is_new ? NULL : kept, error);
    database_close(live);
    return ok;
}

static bool move_part(const char *from, const char *to, Part part) {
    Text old_name = {0};
    Text new_name = {0};
    text_addf(&old_name, "%s%s", from, part_suffix(part));
    text_addf(&new_name, "%s%s", to, part_suffix(part));
    bool ok = old_name.data && new_name.data &&
              (rename(old_name.data, new_name.data) == 0 || errno == ENOENT);
    text_free(&old_name);
    text_free(&new_name);
    return ok;
}

static bool set_aside(const char *path, Text *kept, Error *error) {
    text_clear(kept);
    file_unused_name(path, "damaged", kept);
    bool ok = succeeded(kept->status, error);
    for (int part = 0; ok && part < PARTS; part++) {
        ok = move_part(path, kept->data, (Part)part) ||
             fail(error, ERROR_SYSTEM, "%.300s: cannot set it aside: %s", path, strerror(errno));
    }
    return ok;
}

static bool restore_from(Database *backup, const char *path, Text *kept, Error *error) {
    if (!load_and_check(backup, error)) {
        return false;
    }
    if (restore_into(path, backup, kept, error)) {
        return true;
    }
    return error->kind == ERROR_DAMAGED && set_aside(path, kept, error) &&
           restore_into(path, backup, kept, error);
}

bool backup_restore(const char *path, const Schema *schema, const char *backup, Text *kept,
                    Error *error) {
    Database *source =
        check_distinct(path, backup, error) ? open_existing(backup, schema, error) : NULL;
    bool ok = source && restore_from(source, path, kept, error);
    database_close(source);
    return ok;
}
