#include "store/web_seats.h"

#include <stdio.h>

void store_insert_token(Store *store, uint32_t id, SeatId seat, const TokenHash *hash) {
    database_run(store_database(store),
                 "INSERT INTO web_seats (match_id, seat, token_hash) VALUES (?, ?, ?)", "iit",
                 (int64_t)id, (int64_t)seat, hash->digits);
}

void store_mark_delete(Store *store, uint32_t id, SeatId seat) {
    database_run(store_database(store),
                 "UPDATE web_seats SET wants_delete = 1 WHERE match_id = ? AND seat = ?", "ii",
                 (int64_t)id, (int64_t)seat);
}

void store_link_rematch(Store *store, uint32_t id, uint32_t rematch) {
    database_run(store_database(store),
                 "INSERT INTO rematches (match_id, rematch_id) VALUES (?, ?)", "ii", (int64_t)id,
                 (int64_t)rematch);
}

bool store_load_web_seats(Store *store, uint32_t id, WebSeats *seats, Error *error) {
    enum { SEAT, TOKEN_HASH, WANTS_DELETE, REMATCH };
    Database *database = store_database(store);
    sqlite3_stmt *rows =
        database_query(database,
                       "SELECT seat, token_hash, wants_delete, ifnull(rematch_id, 0) FROM web_seats"
                       " LEFT JOIN rematches USING (match_id)"
                       " WHERE match_id = ? AND seat IN (0, 1)",
                       "i", (int64_t)id);
    bool found = false;
    *seats = (WebSeats){0};
    while (database_row(database, rows)) {
        unsigned seat = column_number(rows, SEAT) == 1;
        TokenHash *hash = &seats->token_hashes[seat];
        snprintf(hash->digits, sizeof hash->digits, "%s", column_text(rows, TOKEN_HASH));
        seats->wants_delete[seat] = column_number(rows, WANTS_DELETE) == 1;
        seats->rematch = (uint32_t)column_number(rows, REMATCH);
        found = true;
    }
    return found || no_such_match(id, error);
}

uint32_t store_latest_against_computer(Store *store, uint32_t highest) {
    Database *database = store_database(store);
    sqlite3_stmt *query =
        database_query(database,
                       "SELECT id FROM matches WHERE origin = 'web' AND NOT finished AND id <= ?"
                       " AND EXISTS (SELECT 1 FROM seats WHERE match_id = id AND level > 0)"
                       " ORDER BY id DESC LIMIT 1",
                       "i", (int64_t)highest);
    return (uint32_t)database_number(database, query, 0);
}
