/* A person's latest games against the computer, and the theme that their mistakes have most often.
 * Reviews are not stored, so the games are evaluated again, quickly. */
#pragma once

#include "coach/theme.h"
#include "engine/search.h"
#include "match/record.h"

enum { RECENT_GAMES = 10 };

/* A zero-initialised RecentGames has no games. */
typedef struct {
    struct {
        Record record;
        unsigned player;
    } items[RECENT_GAMES];
    unsigned added; /* Once there are too many, each game replaces the oldest. */
} RecentGames;

/* Keeps a finished game, unless the player made no move in it. The record's rules must outlive
 * `games`. */
void recent_games_add(RecentGames *games, const Record *record, unsigned player);

typedef struct {
    Theme theme;
    unsigned mistakes; /* With that theme. It is 0 if the games had no mistake at all. */
    unsigned games;
} CommonestTheme;

/* Fails only for lack of memory. */
ub_status find_commonest_theme(Search *search, const Network *network, const RecentGames *games,
                               CommonestTheme *found);

/* Adds nothing if there were no mistakes. */
void write_commonest_theme(const CommonestTheme *found, Text *text);
