#include "store/web_seats.h"

/* The `wishes` column holds a seat's requests: three bits for open ones, then three for declined.
 */
enum { DECLINED_SHIFT = 3, REQUEST_BITS = (1 << DECLINED_SHIFT) - 1 };

static int64_t stored_requests(const Lobby *lobby, SeatId seat) {
    return lobby->asked[seat] | lobby->declined[seat] << DECLINED_SHIFT;
}

void store_save_web_seats(Store *store, uint32_t id, const WebSeats *seats) {
    Database *database = store_database(store);
    for (SeatId seat = FIRST_SEAT; seat <= SECOND_SEAT; seat++) {
        if (seats->token_hashes[seat].digits[0]) {
            database_run(database,
                         "REPLACE INTO web_seats (match_id, seat, token_hash, is_invitation) "
                         "VALUES (?, ?, ?, ?)",
                         "iiti", (int64_t)id, (int64_t)seat, seats->token_hashes[seat].digits,
                         (int64_t)(seat == seats->lobby.invited));
        }
    }
    if (seats->watch_key.digits[0]) {
        database_run(database, "UPDATE matches SET watch_key = ? WHERE id = ?", "ti",
                     seats->watch_key.digits, (int64_t)id);
    }
}

void store_save_requests(Store *store, uint32_t id, const Lobby *before, const Lobby *lobby) {
    for (SeatId seat = FIRST_SEAT; seat <= SECOND_SEAT; seat++) {
        if (stored_requests(lobby, seat) != stored_requests(before, seat)) {
            database_run(store_database(store),
                         "UPDATE web_seats SET wishes = ? WHERE match_id = ? AND seat = ?", "iii",
                         stored_requests(lobby, seat), (int64_t)id, (int64_t)seat);
        }
    }
}

void store_link_rematch(Store *store, uint32_t id, uint32_t rematch) {
    database_run(store_database(store),
                 "INSERT INTO rematches (match_id, rematch_id) VALUES (?, ?)", "ii", (int64_t)id,
                 (int64_t)rematch);
}

bool store_load_web_seats(Store *store, uint32_t id, WebSeats *seats, Error *error) {
    enum { SEAT, TOKEN_HASH, REQUESTS, IS_INVITATION, REMATCH, WATCH_KEY };
    Database *database = store_database(store);
    sqlite3_stmt *rows = database_query(
        database,
        "SELECT seat, token_hash, wishes, is_invitation, ifnull(rematch_id, 0), watch_key"
        " FROM web_seats LEFT JOIN rematches USING (match_id)"
        " LEFT JOIN matches ON id = match_id"
        " WHERE match_id = ? AND seat IN (0, 1)",
        "i", (int64_t)id);
    bool found = false;
    *seats = (WebSeats){.lobby = empty_lobby()};
    Lobby *lobby = &seats->lobby;
    while (database_row(database, rows)) {
        SeatId seat = column_number(rows, SEAT) == 1 ? SECOND_SEAT : FIRST_SEAT;
        TokenHash *hash = &seats->token_hashes[seat];
        JOIN_INTO(hash->digits, column_text(rows, TOKEN_HASH));
        JOIN_INTO(seats->watch_key.digits, column_text(rows, WATCH_KEY));
        unsigned bits = (unsigned)column_number(rows, REQUESTS);
        bool is_invitation = column_number(rows, IS_INVITATION) == 1;
        lobby->asked[seat] = bits & REQUEST_BITS;
        lobby->declined[seat] = bits >> DECLINED_SHIFT & REQUEST_BITS;
        lobby->has_person[seat] = !is_invitation;
        lobby->invited = is_invitation ? seat : lobby->invited;
        lobby->rematch = (uint32_t)column_number(rows, REMATCH);
        found = true;
    }
    return found || no_such_match(id, error);
}

uint32_t store_latest_needing_server(Store *store, uint32_t highest) {
    Database *database = store_database(store);
    sqlite3_stmt *query =
        database_query(database,
                       "SELECT id FROM matches WHERE origin = 'web' AND NOT finished AND id <= ?"
                       " AND (clock_seconds IS NOT NULL"
                       " OR EXISTS (SELECT 1 FROM seats WHERE match_id = id AND level > 0))"
                       " ORDER BY id DESC LIMIT 1",
                       "i", (int64_t)highest);
    return (uint32_t)database_number(database, query, 0);
}
