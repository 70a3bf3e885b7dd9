#include "course/versions.h"

#include "course/pairs.h"
#include "submissions/starters.h"
#include "support/assertions.h"

#include <sodium.h>
#include <string.h>

enum { HOUR = 3600 * 1000 };

static TokenHash hash_of(Span bytes) {
    unsigned char digest[crypto_generichash_BYTES];
    TokenHash hash;
    crypto_generichash(digest, sizeof digest, (const unsigned char *)bytes.start, bytes.length,
                       NULL, 0);
    sodium_bin2hex(hash.digits, sizeof hash.digits, digest, sizeof digest);
    return hash;
}

/* The name is used for a file of ours, so it must not lead anywhere else. */
static bool read_file_name(const char *typed, Name *name, Error *error) {
    if (!name_tidy(typed, MAX_FILE_NAME_CHARACTERS, name, error)) {
        return fail_within(error, "the file's name");
    }
    return (!strpbrk(name->text, "/\\") && name->text[0] != '.') ||
           refuse(error, "the file's name must have no folder, and no dot at its start: '%s'",
                  name->text);
}

static bool check_size(Span bytes, Error *error) {
    if (bytes.length == 0) {
        return refuse(error, "the file is empty");
    }
    return bytes.length <= (size_t)MAX_UPLOAD_MEBIBYTES << 20 ||
           fail(error, ERROR_TOO_LARGE, "the file is too large: the limit is %d MiB",
                MAX_UPLOAD_MEBIBYTES);
}

static bool check_rate(Database *file, uint32_t student, Moment now, Error *error) {
    sqlite3_stmt *query = database_query(
        file, "SELECT moment FROM choices WHERE entrant = ? ORDER BY id DESC LIMIT 1 OFFSET ?",
        "ii", (int64_t)student, (int64_t)CHOICES_PER_HOUR - 1);
    Moment wait = database_number(file, query, 0) + HOUR - now;
    return wait <= 0 || fail(error, ERROR_TOO_MANY,
                             "the limit is %d uploads or changes of version an hour. Try again in "
                             "%d minutes",
                             CHOICES_PER_HOUR, (int)(wait / 60000 + 1));
}

static bool check_room(Database *file, uint32_t student, size_t size, uint32_t *count,
                       Error *error) {
    sqlite3_stmt *row = database_query(
        file, "SELECT count(*), coalesce(sum(size), 0) FROM versions WHERE entrant = ?", "i",
        (int64_t)student);
    if (!database_row(file, row)) {
        return false;
    }
    *count = column_within(file, row, 0, 0, MAX_STUDENT_VERSIONS);
    int64_t left = ((int64_t)MAX_STORED_MEBIBYTES << 20) - column_number(row, 1);
    if (*count == MAX_STUDENT_VERSIONS) {
        return refuse(error, "the limit is %d versions for each student", MAX_STUDENT_VERSIONS);
    }
    return (int64_t)size <= left ||
           fail(error, ERROR_TOO_LARGE,
                "the limit is %d MiB for all of a student's versions, and %d KiB are left",
                MAX_STORED_MEBIBYTES, (int)(left >> 10));
}

/* Students take turns: a student's second waiting version goes behind everyone else's first. */
static int64_t next_turn(Database *file, uint32_t student) {
    sqlite3_stmt *query = database_query(
        file,
        "SELECT coalesce("
        "  (SELECT max(turn) + 1 FROM versions WHERE entrant = ? AND status = 'waiting'),"
        "  (SELECT min(turn) FROM versions WHERE status = 'waiting'), 0)",
        "i", (int64_t)student);
    return database_number(file, query, 0);
}

int64_t version_active_at(Course *course, uint32_t student, Moment moment) {
    sqlite3_stmt *query =
        database_query(course->file,
                       "SELECT version FROM choices JOIN versions ON versions.id = version"
                       " WHERE choices.entrant = ? AND choices.moment <= ? AND status = 'working'"
                       " ORDER BY choices.id DESC LIMIT 1",
                       "ii", (int64_t)student, moment);
    return database_number(course->file, query, NOBODY);
}

static void update_active(Course *course, uint32_t student) {
    database_run(course->file, "UPDATE entrants SET active = ? WHERE id = ?", "ni",
                 version_active_at(course, student, INT64_MAX), (int64_t)student);
    pairs_prefer_active(course, student);
}

static void add_choice(Database *file, uint32_t student, int64_t version, Moment now) {
    database_run(file, "INSERT INTO choices (entrant, version, moment) VALUES (?, ?, ?)", "iii",
                 (int64_t)student, version, now);
}

static void insert(Database *file, uint32_t student, uint32_t number, const Upload *upload,
                   const Name *name, Moment now) {
    database_run(file,
                 "INSERT INTO versions (entrant, number, moment, status, turn, file_name, size,"
                 " is_late, is_starter, hash, warnings)"
                 " VALUES (?, ?, ?, 'waiting', ?, ?, ?, ?, ?, ?, ?)",
                 "iiiitiiitt", (int64_t)student, (int64_t)number, now, next_turn(file, student),
                 name->text, (int64_t)upload->bytes.length, (int64_t)upload->is_late,
                 (int64_t)is_starter_text(upload->bytes), hash_of(upload->bytes).digits,
                 upload->warnings ? upload->warnings : "");
    int64_t version = database_last_id(file);
    database_run(file, "INSERT INTO files VALUES (?, ?)", "ib", version, upload->bytes);
    add_choice(file, student, version, now);
}

bool version_add(Course *course, uint32_t student, const Upload *upload, uint32_t *number,
                 Error *error) {
    Database *file = course->file;
    Name name;
    if (!read_file_name(upload->file_name, &name, error) || !check_size(upload->bytes, error)) {
        return false;
    }
    database_begin(file, WRITING);
    /* The time is read under the lock, so that no upload can slip in behind a deadline's grading.
     */
    Moment now = moment_now();
    bool ok = check_rate(file, student, now, error) &&
              check_room(file, student, upload->bytes.length, number, error);
    if (ok) {
        insert(file, student, ++*number, upload, &name, now);
    }
    return database_end(file, ok, error);
}

bool is_same_as_latest(Course *course, uint32_t student, const Upload *upload) {
    sqlite3_stmt *query =
        database_query(course->file,
                       "SELECT hash = ? AND file_name = ? AND is_late = ? FROM versions"
                       " WHERE entrant = ? ORDER BY number DESC LIMIT 1",
                       "ttii", hash_of(upload->bytes).digits, upload->file_name,
                       (int64_t)upload->is_late, (int64_t)student);
    return database_number(course->file, query, 0) == 1;
}

bool version_find(Course *course, uint32_t student, uint32_t number, uint32_t *version,
                  Error *error) {
    Database *file = course->file;
    database_begin(file, READING);
    sqlite3_stmt *query =
        database_query(file, "SELECT id FROM versions WHERE entrant = ? AND number = ?", "ii",
                       (int64_t)student, (int64_t)number);
    *version = (uint32_t)database_number(file, query, 0);
    bool ok = *version > 0 || fail(error, ERROR_MISSING, "there is no version %u", number);
    return database_end(file, ok, error);
}

static bool check_working(Database *file, uint32_t version, uint32_t number, Error *error) {
    sqlite3_stmt *query = database_query(
        file, "SELECT status = 'working' FROM versions WHERE id = ?", "i", (int64_t)version);
    return database_number(file, query, 0) == 1 ||
           fail(error, ERROR_STALE, "version %u has not passed its check, so it cannot be active",
                number);
}

bool version_choose(Course *course, uint32_t student, uint32_t number, Error *error) {
    Database *file = course->file;
    uint32_t version = 0;
    database_begin(file, WRITING);
    Moment now = moment_now();
    bool ok = version_find(course, student, number, &version, error) &&
              check_working(file, version, number, error) && check_rate(file, student, now, error);
    if (ok) {
        add_choice(file, student, version, now);
        update_active(course, student);
    }
    return database_end(file, ok, error);
}

bool version_read_file(Course *course, uint32_t version, VersionFile *found, Error *error) {
    Database *file = course->file;
    database_begin(file, READING);
    sqlite3_stmt *row = database_query(
        file, "SELECT file_name, bytes FROM versions JOIN files ON version = id WHERE id = ?", "i",
        (int64_t)version);
    if (database_expect(file, database_row(file, row) &&
                                  read_file_name(column_text(row, 0), &found->name, error))) {
        Span bytes = column_bytes(row, 1);
        text_add_bytes(&found->bytes, bytes.start, bytes.length);
    }
    return database_end(file, succeeded(found->bytes.status, error), error);
}

bool version_judge(Course *course, uint32_t version, const Verdict *verdict, Error *error) {
    Database *file = course->file;
    ASSERT(!is_level_version(course, version));
    database_begin(file, WRITING);
    sqlite3_stmt *query =
        database_query(file, "SELECT entrant FROM versions WHERE id = ? AND status = 'waiting'",
                       "i", (int64_t)version);
    int64_t student = database_number(file, query, NOBODY);
    if (student != NOBODY) {
        database_run(file,
                     "UPDATE versions SET status = ?, fault = nullif(?, ''), entry = nullif(?, ''),"
                     " fingerprint = nullif(?, ''), log = ?5,"
                     " warnings = CASE WHEN instr(warnings, ?6) THEN warnings ELSE trim(warnings "
                     "|| ' ' || ?6) END"
                     " WHERE id = ?7",
                     "tttttti", verdict->fault[0] ? "broken" : "working", verdict->fault,
                     verdict->entry, verdict->fingerprint, verdict->log, verdict->warnings,
                     (int64_t)version);
    }
    if (student != NOBODY && !verdict->fault[0]) {
        pairs_add_against_levels(course, version);
        update_active(course, (uint32_t)student);
    }
    return database_end(file, true, error);
}
