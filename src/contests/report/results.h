/* What every report starts from: a tournament's results, from its file or its shards' files. */
#pragma once

#include "game/level.h"
#include "rating/standings.h"
#include "runner/settings.h"

/* Zero-initialise it. */
typedef struct {
    char *const *paths; /* Borrowed. */
    unsigned path_count;
    Tournament tournament;       /* From the first file. */
    const char *names[MAX_BOTS]; /* Its entrants'. */
    Settings settings;
    Tally *tally;
    Standings standings;
} TournamentResults;

/* Opens a tournament's file, which must exist, and reads its tournament. Null on failure. */
Database *open_tournament(const char *path, Tournament *tournament, Error *error);

bool results_load(TournamentResults *results, char *const *paths, unsigned count, Error *error);
void results_free(TournamentResults *results);

/* Whether every game is there, or a sequential test has made the rest needless. */
bool results_complete(const TournamentResults *results);

/* Reads the files again for the games that count: those of one entrant, or with NOBODY all. Each
 * shard numbers its versions in its own way, so use a game's `entrants` and not its `versions`. */
bool results_games(const TournamentResults *results, int entrant, GameVisitor *visit, void *context,
                   Error *error);

/* The level of an entrant that is our own computer; otherwise 0 tenths. */
Level level_of_entrant(const Tournament *tournament, unsigned entrant);

/* How many of its games against that level an entrant won. False if it played none. */
bool percent_against_level(const TournamentResults *results, unsigned entrant, Level level,
                           double *percent);
