#include "course/links.h"

#include <sodium.h>

Token link_token(const Course *course, uint32_t owner, uint32_t link) {
    return course_token(course, "link", owner, link);
}

void link_save(Course *course, uint32_t owner, uint32_t link) {
    if (owner == TEACHER) {
        database_run(course->file, "UPDATE course SET teacher_link = ?", "i", (int64_t)link);
        return;
    }
    Token token = link_token(course, owner, link);
    database_run(course->file, "UPDATE entrants SET link = ?, token_hash = ? WHERE id = ?", "iti",
                 (int64_t)link, token_hash(&token).digits, (int64_t)owner);
}

static uint32_t link_count(Course *course, uint32_t owner) {
    Database *file = course->file;
    sqlite3_stmt *query =
        owner == TEACHER
            ? database_query(file, "SELECT teacher_link FROM course", "")
            : database_query(file, "SELECT link FROM entrants WHERE id = ?", "i", (int64_t)owner);
    return (uint32_t)database_number(file, query, 0);
}

bool link_current(Course *course, uint32_t owner, Token *token, Error *error) {
    database_begin(course->file, READING);
    *token = link_token(course, owner, link_count(course, owner));
    return database_end(course->file, true, error);
}

bool link_replace(Course *course, uint32_t owner, Error *error) {
    database_begin(course->file, WRITING);
    link_save(course, owner, link_count(course, owner) + 1);
    return database_end(course->file, true, error);
}

static int64_t find_owner(Course *course, const Token *token) {
    Database *file = course->file;
    Token teachers = link_token(course, TEACHER, link_count(course, TEACHER));
    if (sodium_memcmp(token, &teachers, sizeof teachers) == 0) {
        return TEACHER;
    }
    return database_number(
        file,
        database_query(file, "SELECT id FROM entrants WHERE token_hash = ? AND NOT is_dropped", "t",
                       token_hash(token).digits),
        NOBODY);
}

bool link_owner(Course *course, const char *typed, uint32_t *owner, Error *error) {
    Token token;
    database_begin(course->file, READING);
    int64_t found =
        token_read(span_trim(span_of(typed)), &token) ? find_owner(course, &token) : NOBODY;
    *owner = (uint32_t)found;
    database_expect(course->file, found < ENTRANT_IDS);
    bool ok =
        found >= 0 || fail(error, ERROR_UNIDENTIFIED, "%s",
                           typed[0] ? "this link is not valid. It may be cut short, or have been "
                                      "replaced: ask your teacher"
                                    : "this needs the token from your link, as "
                                      "'Authorization: Bearer TOKEN'");
    return database_end(course->file, ok, error);
}
