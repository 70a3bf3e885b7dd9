#include "store/games.h"

bool games_add(Database *file, const PlayedGame *game, Error *error) {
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

bool game_of_row(Database *file, sqlite3_stmt *row, uint32_t last_version, PlayedGame *game) {
    bool is_known =
        fault_kind_read((const char *)sqlite3_column_text(row, KIND), &game->forfeit_kind);
    const char *forfeit = column_safe_text(file, row, FORFEIT);
    game->number = column_within(file, row, NUMBER, 1, MAX_STORED_GAMES);
    game->deal = column_within(file, row, DEAL, 0, UINT32_MAX);
    game->winner = column_within(file, row, WINNER, 0, 1);
    game->forfeit = game->forfeit_kind != NO_FAULT ? forfeit : NULL;
    game->moves = column_text(row, MOVES);
    game->times = column_text(row, TIMES);
    game->output = column_safe_text(file, row, OUTPUT);
    for (int mob = 0; mob < PLAYERS; mob++) {
        game->versions[mob] = column_within(file, row, VERSIONS + mob, 0, last_version);
        game->errors[mob] = column_safe_text(file, row, ERRORS + mob);
    }
    return database_expect(file, is_known);
}
