/* The games in a tournament's file. They can be added and read, but never changed or deleted. */
#pragma once

#include "match/record.h"
#include "store/tournament.h"

/* Games 2k + 1 and 2k + 2 are a pair: one deal, played from both sides. The strings are borrowed.
 */
typedef struct {
    uint32_t number;
    unsigned versions[PLAYERS]; /* Those that had mobs a and b. */
    unsigned entrants[PLAYERS]; /* Whose versions those are. Reading fills this in. */
    uint32_t deal;
    unsigned winner;        /* 0 for mob a. */
    FaultKind forfeit_kind; /* NO_FAULT if the game was played to its end. */

    const char *forfeit; /* The words of the loser's Fault, or null. */
    const char *moves;
    const char *times; /* Milliseconds for each move. */
    const char *errors[PLAYERS];
} TournamentGame;

/* Does nothing if a game of that number is already there. */
bool tournament_add_game(Database *file, const TournamentGame *game, Error *error);

/* Which games to read. All zeros means every game that counts for the standings. */
typedef struct {
    uint32_t first, last;   /* Their numbers; 0 for no limit. */
    const Entrant *entrant; /* Only this one's, unless it is null. */
    bool with_inactive;     /* Also those of versions that are no longer active. */
    bool without_strings;   /* Leaves the strings empty, which is much faster. */
} GameQuery;

/* Visits the games in the order of their numbers, until the visitor fails. */
typedef bool GameVisitor(void *context, const TournamentGame *game, Error *error);
bool tournament_games(Database *file, const Tournament *tournament, GameQuery query,
                      GameVisitor *visit, void *context, Error *error);

static inline bool game_counts(const Tournament *tournament, const TournamentGame *game) {
    return is_active(tournament, game->versions[0]) && is_active(tournament, game->versions[1]);
}

/* Replays a game's moves and checks its result. The record borrows from the tournament and game. */
bool tournament_record(const Tournament *tournament, const TournamentGame *game, Record *record,
                       Error *error);
