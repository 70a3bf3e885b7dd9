#include "store/web_seats.h"

/* The `wishes` column has a bit for each open request, and above those one for each declined one.
 */
enum { DECLINED_SHIFT = 3 };

static int64_t stored_bits(unsigned asked, unsigned declined) {
    return asked | declined << DECLINED_SHIFT;
}

void store_save_web_seats(Store *store, uint32_t id, const WebSeats *seats) {
    Database *database = store_database(store);
    for (SeatId seat = FIRST_SEAT; seat <= SECOND_SEAT; seat++) {
        if (seats->token_hashes[seat].digits[0]) {
            database_run(database,
                         "REPLACE INTO web_seats (match_id, seat, token_hash, is_invitation) "
                         "VALUES (?, ?, ?, ?)",
                         "iiti", (int64_t)id, (int64_t)seat, seats->token_hashes[seat].digits,
                         (int64_t)(seat == seats->invited));
        }
    }
    if (seats->watch_key.digits[0]) {
        database_run(database, "UPDATE matches SET watch_key = ? WHERE id = ?", "ti",
                     seats->watch_key.digits, (int64_t)id);
    }
}

void store_set_wish(Store *store, uint32_t id, SeatId seat, Wish wish, WishState state) {
    int64_t bits = stored_bits(state == WISH_ASKED ? wish : 0, state == WISH_DECLINED ? wish : 0);
    database_run(store_database(store),
                 "UPDATE web_seats SET wishes = (wishes & ~?) | ? WHERE match_id = ? AND seat = ?",
                 "iiii", stored_bits(wish, wish), bits, (int64_t)id, (int64_t)seat);
}

void store_drop_wishes(Store *store, uint32_t id, Wish wishes) {
    database_run(store_database(store),
                 "UPDATE web_seats SET wishes = wishes & ~?1 WHERE match_id = ?2 AND wishes & ?1",
                 "ii", stored_bits(wishes, wishes), (int64_t)id);
}

void store_link_rematch(Store *store, uint32_t id, uint32_t rematch) {
    database_run(store_database(store),
                 "INSERT INTO rematches (match_id, rematch_id) VALUES (?, ?)", "ii", (int64_t)id,
                 (int64_t)rematch);
}

bool store_load_web_seats(Store *store, uint32_t id, WebSeats *seats, Error *error) {
    enum { SEAT, TOKEN_HASH, WISHES, IS_INVITATION, REMATCH, WATCH_KEY };
    Database *database = store_database(store);
    sqlite3_stmt *rows = database_query(
        database,
        "SELECT seat, token_hash, wishes, is_invitation, ifnull(rematch_id, 0), watch_key"
        " FROM web_seats LEFT JOIN rematches USING (match_id)"
        " LEFT JOIN matches ON id = match_id"
        " WHERE match_id = ? AND seat IN (0, 1)",
        "i", (int64_t)id);
    bool found = false;
    *seats = (WebSeats){.invited = NO_SEAT};
    while (database_row(database, rows)) {
        SeatId seat = column_number(rows, SEAT) == 1 ? SECOND_SEAT : FIRST_SEAT;
        TokenHash *hash = &seats->token_hashes[seat];
        JOIN_INTO(hash->digits, column_text(rows, TOKEN_HASH));
        JOIN_INTO(seats->watch_key.digits, column_text(rows, WATCH_KEY));
        unsigned bits = (unsigned)column_number(rows, WISHES);
        seats->wishes[seat] = bits & ALL_WISHES;
        seats->declined[seat] = bits >> DECLINED_SHIFT & ALL_WISHES;
        seats->invited = column_number(rows, IS_INVITATION) == 1 ? seat : seats->invited;
        seats->rematch = (uint32_t)column_number(rows, REMATCH);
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
