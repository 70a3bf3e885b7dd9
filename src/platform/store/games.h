/* The table of games between bots, which a tournament's file and a course's file both have. Games
 * can be added and read, but never changed or deleted. */
#pragma once

#include "bots/played_game.h"
#include "store/database.h"

enum { MAX_STORED_GAMES = 100000000 };

/* Does nothing if a game of that number is already there. */
bool games_add(Database *file, const PlayedGame *game, Error *error);

/* What a query must select for game_of_row. The second leaves the strings empty, which is much
 * faster. */
#define GAME_NUMBERS                                                                               \
    "games.number, games.version_a, games.version_b, games.deal, winner, forfeit_kind"
#define GAME_COLUMNS GAME_NUMBERS ", forfeit, moves, times, output, errors_a, errors_b"
#define GAME_COLUMNS_WITHOUT_STRINGS GAME_NUMBERS ", '', '', '', '', '', ''"
enum { GAME_COLUMN_COUNT = 12 };

/* Reads all but the entrants and their names. The game borrows its strings from the row. False if
 * the file is damaged. */
bool game_of_row(Database *file, sqlite3_stmt *row, uint32_t last_version, PlayedGame *game);
