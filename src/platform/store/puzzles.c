#include "store/puzzles.h"

#include "store/query.h"

bool store_load_solved_puzzles(Store *store, uint32_t seed, SolvedPuzzles *solved, Error *error) {
    Database *database = store_database(store);
    store_begin(store, READING);
    sqlite3_stmt *query = database_query(
        database, "SELECT count(*), total(seed = ?) > 0 FROM solved_puzzles", "i", (int64_t)seed);
    if (database_row(database, query)) {
        *solved = (SolvedPuzzles){column_within(database, query, 0, 0, UINT32_MAX),
                                  column_number(query, 1) == 1};
    }
    return store_end(store, true, error);
}

bool store_add_solved_puzzle(Store *store, uint32_t seed, Error *error) {
    store_begin(store, WRITING);
    database_run(store_database(store), "INSERT OR IGNORE INTO solved_puzzles VALUES (?)", "i",
                 (int64_t)seed);
    return store_end(store, true, error);
}
