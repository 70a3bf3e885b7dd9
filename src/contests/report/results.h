/* The standings of a tournament, from its file or its shards' files. */
#pragma once

#include "rating/ratings.h"
#include "report/similarity.h"

typedef struct {
    unsigned bot;
    unsigned rank; /* From 1. Equal results share one. */
    uint32_t wins, losses, forfeits;
    int elo, elo_low, elo_high;
} Standing;

/* A zeroed one is fit for standings_free. */
typedef struct {
    char *const *paths; /* Borrowed. */
    unsigned path_count;
    Tournament tournament;
    Settings settings;
    Tally *tally;
    Standing rows[MAX_BOTS]; /* Best first, without those left out. */
    unsigned count;
    Similarity similarities[MAX_BOTS]; /* By entrant. */
} Standings;

/* Opens a tournament's file, which must exist, and reads its tournament. Null on failure. */
Database *open_tournament(const char *path, Tournament *tournament, Error *error);

bool standings_load(Standings *standings, char *const *paths, unsigned count, Error *error);
void standings_free(Standings *standings);

/* Whether every game is there, or a sequential test has made the rest needless. */
bool standings_complete(const Standings *standings);

/* How many games there are of how many, and what a sequential test found. */
void write_summary(const Standings *standings, Text *text);

/* The format, the games of a pairing and the time for a move, in a sentence. */
void write_terms(const Standings *standings, Text *text);

/* Reads the files again for the games of one bot, or with NOBODY of all. */
bool standings_games(const Standings *standings, int bot, GameVisitor *visit, void *context,
                     Error *error);
