#include "store/tournament_games.h"

bool tournament_add_game(Database *file, const PlayedGame *game, Error *error) {
    database_begin(file, WRITING);
    database_run(
        file,
        "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        "iiiiittttttt", (int64_t)game->number, (int64_t)game->versions[0],
        (int64_t)game->versions[1], (int64_t)game->deal, (int64_t)game->winner,
        fault_kind_name(game->forfeit_kind), game->forfeit, game->moves, game->times,
        game->errors[0], game->errors[1], game->output);
    return database_end(file, true, error);
}

enum {
    NUMBER,
    VERSIONS,
    DEAL = VERSIONS + PLAYERS,
    WINNER,
    KIND,
    FORFEIT,
    MOVES,
    TIMES,
    OUTPUT,
    ERRORS
};

#define SELECT_GAMES(strings)                                                                      \
    "SELECT number, version_a, version_b, deal, winner, forfeit_kind, " strings " FROM games"      \
    " WHERE number BETWEEN ?1 AND ?2 AND (?3 IS NULL"                                              \
    "  OR version_a IN (SELECT id FROM versions WHERE entrant = ?3)"                               \
    "  OR version_b IN (SELECT id FROM versions WHERE entrant = ?3)) ORDER BY number"

static sqlite3_stmt *select_games(Database *file, const Tournament *tournament, GameQuery query) {
    const char *sql = query.without_strings
                          ? SELECT_GAMES("'', '', '', '', '', ''")
                          : SELECT_GAMES("forfeit, moves, times, output, errors_a, errors_b");
    return database_query(file, sql, "iin", (int64_t)query.first,
                          query.last > 0 ? (int64_t)query.last : INT64_MAX,
                          query.entrant ? (int64_t)(query.entrant - tournament->entrants) : -1);
}

static bool read_game(Database *file, const Tournament *tournament, sqlite3_stmt *row,
                      PlayedGame *game) {
    bool is_known =
        fault_kind_read((const char *)sqlite3_column_text(row, KIND), &game->forfeit_kind);
    const char *forfeit = column_safe_text(file, row, FORFEIT);
    game->number = column_within(file, row, NUMBER, 1, MAX_TOURNAMENT_GAMES);
    game->deal = column_within(file, row, DEAL, 0, UINT32_MAX);
    game->winner = column_within(file, row, WINNER, 0, 1);
    game->forfeit = game->forfeit_kind != NO_FAULT ? forfeit : NULL;
    game->moves = column_text(row, MOVES);
    game->times = column_text(row, TIMES);
    game->output = column_safe_text(file, row, OUTPUT);
    for (int mob = 0; mob < PLAYERS; mob++) {
        game->versions[mob] =
            column_within(file, row, VERSIONS + mob, 0, (uint32_t)tournament->version_count - 1);
        game->entrants[mob] = tournament->versions[game->versions[mob]].entrant;
        game->names[mob] = tournament->entrants[game->entrants[mob]].name.text;
        game->errors[mob] = column_safe_text(file, row, ERRORS + mob);
    }
    return database_expect(file, is_known && game->entrants[0] != game->entrants[1]);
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
