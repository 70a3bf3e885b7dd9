#include "store/tournament_games.h"

#define SELECT_GAMES(columns)                                                                      \
    "SELECT " columns " FROM games"                                                                \
    " WHERE number BETWEEN ?1 AND ?2 AND (?3 IS NULL"                                              \
    "  OR version_a IN (SELECT id FROM versions WHERE entrant = ?3)"                               \
    "  OR version_b IN (SELECT id FROM versions WHERE entrant = ?3)) ORDER BY number"

static sqlite3_stmt *select_games(Database *file, const Tournament *tournament, GameQuery query) {
    const char *sql = query.without_strings ? SELECT_GAMES(GAME_COLUMNS_WITHOUT_STRINGS)
                                            : SELECT_GAMES(GAME_COLUMNS);
    return database_query(file, sql, "iin", (int64_t)query.first,
                          query.last > 0 ? (int64_t)query.last : INT64_MAX,
                          query.entrant ? (int64_t)(query.entrant - tournament->entrants) : -1);
}

static bool read_game(Database *file, const Tournament *tournament, sqlite3_stmt *row,
                      PlayedGame *game) {
    game_of_row(file, row, (uint32_t)tournament->version_count - 1, game);
    for (int mob = 0; mob < PLAYERS; mob++) {
        game->entrants[mob] = tournament->versions[game->versions[mob]].entrant;
        game->names[mob] = tournament->entrants[game->entrants[mob]].name.text;
    }
    return database_expect(file, game->entrants[0] != game->entrants[1]);
}

bool tournament_games(Database *file, const Tournament *tournament, GameQuery query,
                      GameVisitor *visit, void *context, Error *error) {
    database_begin(file, READING);
    sqlite3_stmt *rows = select_games(file, tournament, query);
    bool ok = true;
    PlayedGame game;
    while (ok && database_row(file, rows) && read_game(file, tournament, rows, &game)) {
        if (query.with_inactive || game_counts(tournament, &game)) {
            ok = visit(context, &game, error);
        }
    }
    return database_end(file, ok, error);
}
