/* The match database. Apart from opening and closing, every call belongs inside a transaction:
 * store_begin, the calls, store_end. A failure of the file itself is reported by store_end. */
#pragma once

#include "match/match.h"
#include "store/database.h"
#include "store/match_schema.h"

typedef struct Store Store;
typedef enum { ORIGIN_PLAY, ORIGIN_SCOREBOARD, ORIGIN_IMPORT, ORIGIN_WEB } Origin;

/* It is safe to call match_free on the match of a zero-initialised struct. */
typedef struct {
    uint32_t id;
    Origin origin;
    int64_t created;    /* Unix time. */
    int64_t generation; /* The database_generation at which it was read. */
    Match match;
} StoredMatch;

/* See database_open. */
Store *store_open(const char *path, Access access, Error *error);
void store_close(Store *store);

/* The store still owns the result. */
Database *store_database(Store *store);

/* See database_begin and database_end. */
void store_begin(Store *store, Access access);
bool store_end(Store *store, bool ok, Error *error);

/* Stores a new match with its games, and gives it its id. */
bool store_insert(Store *store, StoredMatch *stored, Error *error);

/* Loads a match by replaying its stored moves. Call match_free even after a failure. */
bool store_load(Store *store, uint32_t id, StoredMatch *stored, Error *error);

/* Whether a load failed because of that one match's data. Other matches can then still be read. */
static inline bool is_unreadable_match(const Error *error) {
    return error->kind == ERROR_GARBLED || error->kind == ERROR_TOO_NEW;
}

/* Fails with ERROR_MISSING. */
bool no_such_match(uint32_t id, Error *error);

/* Brings a loaded match up to date. Finished games never change, so only the rest are read. */
bool store_refresh(Store *store, StoredMatch *stored, Error *error);

/* Writes the games from index `first` on. */
bool store_save_games(Store *store, const StoredMatch *stored, size_t first, Error *error);

/* Writes a seat's name, level and kind. */
void store_save_seat(Store *store, const StoredMatch *stored, SeatId seat);

bool store_delete(Store *store, uint32_t id, Error *error);

/* The lowest id above `after`, or 0. */
uint32_t store_next_id(Store *store, uint32_t after);

/* The same among the matches that a person played in the terminal. */
uint32_t store_next_played_by_person(Store *store, uint32_t after);

/* The highest id of an unfinished match with that origin, or 0. */
uint32_t store_latest_unfinished(Store *store, Origin origin);
