#include "store/ladders.h"

/* `name` may be null, for anyone. */
static void add_games(Store *store, const char *origin, uint32_t first_id, uint32_t last_id,
                      const char *name, TrackRecord *track_record) {
    enum { NAME, LEVEL, WON, WITH_HELP };
    Database *database = store_database(store);
    sqlite3_stmt *rows = database_query(
        database,
        "SELECT person.name, computer.level * 10 + computer.tenths, winner = person.seat,"
        " hints != '' OR takebacks != '' FROM matches"
        " JOIN seats person ON person.match_id = id AND person.level = 0 AND NOT person.is_bot"
        " JOIN seats computer ON computer.match_id = id AND computer.level > 0"
        " JOIN games ON games.match_id = id AND winner IS NOT NULL"
        " WHERE id BETWEEN ? AND ? AND origin = ? AND start IS NULL ORDER BY id, number",
        "iit", (int64_t)first_id, (int64_t)last_id, origin);
    while (database_row(database, rows)) {
        Level level;
        if (level_of_number((double)column_number(rows, LEVEL) / TENTHS, &level) &&
            (!name || names_match(name, column_text(rows, NAME)))) {
            track_record_add(track_record, level, column_number(rows, WON) == 1,
                             column_number(rows, WITH_HELP) == 1);
        }
    }
}

void store_track_record_of_name(Store *store, const char *name, uint32_t last_id,
                                TrackRecord *track_record) {
    add_games(store, "play", 1, last_id, name, track_record);
}

void store_track_record_of_match(Store *store, uint32_t id, TrackRecord *track_record) {
    add_games(store, "web", id, id, NULL, track_record);
}
