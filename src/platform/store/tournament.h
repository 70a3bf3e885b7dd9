/* A tournament's file. Each call is a transaction of its own, and none runs a stored command. */
#pragma once

#include "game/rules.h"
#include "match/record.h"
#include "store/database.h"
#include "store/tournament_schema.h"
#include "support/name.h"

enum { MAX_BOTS = 256, MAX_SHARDS = 10000, MAX_TOURNAMENT_GAMES = 100000000 };

enum { NO_WAVE = -1 };

typedef struct {
    Name name;
    char *command;  /* As typed. For a submission its path, and for a missing entry empty. */
    char *left_out; /* Why it takes no part, or null. */
    bool is_submission;
    char fingerprint[33]; /* Of its files; empty if it is not known. */
    char *build_log;      /* These two may be null. */
    char *details;        /* The roster's other cells: JSON, a list of [title, value]. */
    /* How many updates had added bots when it first took part. A later wave's pairings are numbered
     * after an earlier one's, so no game's number ever changes. */
    int wave;
    unsigned source; /* Not stored: which of a plan's submissions it is. */
} Entrant;

/* The setting that holds the version of the rules. Without it, that is 1. */
#define RULES_VERSION_KEY "rules-version"

typedef enum { UNDECIDED, ACCEPTED, REJECTED } Decision;

/* What a tournament is, apart from its games. It owns its strings. */
typedef struct {
    char *settings; /* JSON of all that decides the games. */
    Rules rules;
    Entrant entrants[MAX_BOTS];
    unsigned entrant_count;
    uint32_t shard; /* From 1. */
    uint32_t shards;
    uint32_t planned;  /* Games, over all shards. */
    Decision decision; /* Of a sequential test. */
} Tournament;

/* Games 2k + 1 and 2k + 2 are a pair. The strings are borrowed. */
typedef struct {
    uint32_t number;
    unsigned bots[PLAYERS]; /* Those with mobs a and b. */
    uint32_t deal;
    unsigned winner; /* 0 for mob a. */
    const char *moves;
    const char *times;   /* Milliseconds for each move. */
    const char *forfeit; /* What the loser did, or null. */
    const char *errors[PLAYERS];
} TournamentGame;

/* Stores it, unless the file has one. */
bool tournament_begin(Database *file, const Tournament *tournament, Error *error);

/* ERROR_MISSING if the file has none. Release the tournament in any case. */
bool tournament_read(Database *file, Tournament *tournament, Error *error);
void tournament_free(Tournament *tournament);

/* Stores its settings and entrants afresh, and drops the games of each that is marked in `replays`.
 */
bool tournament_update(Database *file, const Tournament *tournament, const bool *replays,
                       Error *error);

/* Stores only the entrants' details, and any fingerprint that the file lacks. */
bool tournament_annotate(Database *file, const Tournament *tournament, Error *error);

/* Does nothing if that game is already there. */
bool tournament_add_game(Database *file, const TournamentGame *game, Error *error);
bool tournament_decide(Database *file, Decision decision, Error *error);

/* Checks a game's moves and result. The record borrows from both. */
bool tournament_record(const Tournament *tournament, const TournamentGame *game, Record *record,
                       Error *error);

/* Visits the games numbered from `first` to `last` in order, until the visitor fails. */
typedef bool GameVisitor(void *context, const TournamentGame *game, Error *error);
bool tournament_games(Database *file, const Tournament *tournament, uint32_t first, uint32_t last,
                      GameVisitor *visit, void *context, Error *error);

/* The same for all games of one bot, or with NOBODY of all. */
bool tournament_games_of(Database *file, const Tournament *tournament, int bot, GameVisitor *visit,
                         void *context, Error *error);
