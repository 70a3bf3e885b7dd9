/* The standings of a tournament, from its file or its shards' files. */
#pragma once

#include "arena/ratings.h"
#include "json/writer.h"

typedef struct {
    unsigned bot;
    uint32_t wins, losses, forfeits;
    int elo, elo_low, elo_high;
} Standing;

/* A zeroed one is fit for standings_free. */
typedef struct {
    Tournament tournament;
    Tally *tally;
    Standing rows[MAX_BOTS]; /* Best first, without those left out. */
    unsigned count;
    uint32_t sprt_elo; /* 0 without a sequential test. */
} Standings;

/* Opens a tournament's file, which must exist, and reads its tournament. Null on failure. */
Database *open_tournament(const char *path, Tournament *tournament, Error *error);

bool standings_load(Standings *standings, char *const *paths, unsigned count, Error *error);
void standings_free(Standings *standings);

/* Whether every game is there, or a sequential test has made the rest needless. */
bool standings_complete(const Standings *standings);

/* How many games there are of how many, and what a sequential test found. */
void write_summary(const Standings *standings, Text *text);

/* Puts its keys into an open object. */
void put_standings(JsonWriter *json, const Standings *standings);
void write_standings_csv(const Standings *standings, Text *text);
