/* A person's record against the computer, and the level that would give them an even game. */
#pragma once

#include "coach/recent_games.h"
#include "game/level.h"
#include "support/text.h"

typedef struct {
    uint32_t won;
    uint32_t lost;
    uint32_t won_with_help; /* How many of the wins used hints or takebacks. */
} LevelResults;

/* A zero-initialised TrackRecord has no games. */
typedef struct {
    LevelResults by_level[TOP_LEVEL * TENTHS + 1]; /* By the computer's level, in tenths. */
    uint32_t games;
    uint32_t rated_games;
    float rating; /* In levels above the default one. */
    RecentGames recent;
} TrackRecord;

/* Games must come in the order in which they were played. */
void track_record_add(TrackRecord *track_record, Level level, bool won, bool with_help);

/* The level that should give an even game. It is a zero Level until a game has been rated. */
Level even_level(const TrackRecord *track_record);

/* Like even_level, but gives the default level until a game has been rated. */
Level suggested_level(const TrackRecord *track_record);

/* "3 won (1 with hints or takebacks), 2 lost" */
void write_level_results(const LevelResults *results, Text *text);
