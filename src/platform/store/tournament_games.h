/* Reading the games in a tournament's file. */
#pragma once

#include "store/games.h"
#include "store/tournament.h"

/* Which games to read. All zeros means every game that counts for the standings. */
typedef struct {
    uint32_t first, last;   /* Their numbers; 0 for no limit. */
    const Entrant *entrant; /* Only this one's, unless it is null. */
    bool with_inactive;     /* Also those of versions that are no longer active. */
    bool without_strings;   /* Leaves the strings empty, which is much faster. */
} GameQuery;

/* Visits the games in the order of their numbers, until the visitor fails. */
typedef bool GameVisitor(void *context, const PlayedGame *game, Error *error);
bool tournament_games(Database *file, const Tournament *tournament, GameQuery query,
                      GameVisitor *visit, void *context, Error *error);

static inline bool game_counts(const Tournament *tournament, const PlayedGame *game) {
    return is_active(tournament, game->versions[0]) && is_active(tournament, game->versions[1]);
}
