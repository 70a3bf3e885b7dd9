/* A tournament, and the file that holds it.
 *
 * An entrant, such as a student, hands in versions of a bot. A submitted version's files never
 * change. Each game is between two versions, and is never deleted. At most one version of each
 * entrant is active, and only the games between active versions count for the standings.
 *
 * Each call on the file is a transaction of its own. A bot's command line is stored in the file
 * only to be shown, and is never run from there. */
#pragma once

#include "game/position.h"
#include "match/fault.h"
#include "store/database.h"
#include "store/tournament_schema.h"
#include "support/name.h"

enum {
    MAX_BOTS = 1024,
    MAX_VERSIONS = 20000,
    MAX_SHARDS = 10000,
    MAX_TOURNAMENT_GAMES = 100000000
};

enum { NO_VERSION = -1 };

/* An entrant who has handed in nothing gets an empty version with FAULT_MISSING. So every entrant
 * has a latest version, and if one is left out, that version's fault says why. */
typedef struct {
    unsigned entrant;
    bool is_submission;
    Text source;          /* The submission's path, or the command as it was typed. */
    char fingerprint[33]; /* Of its files. Empty in a tournament from release 1.0. */

    /* What was found when it was last built and started. Any may be empty. */
    Text entry; /* The submission's file that is run, or the command that it gives. */
    Text warnings;
    Text log; /* What its build printed, or what it printed as it failed to start. */
    Fault fault;
} Version;

typedef struct {
    Name name;
    Text details;    /* The roster's other cells, as JSON: a list of [title, value]. Or empty. */
    unsigned latest; /* The version that was handed in last. */
    int active;      /* The last one that worked; NO_VERSION if the entrant is left out. */
} Entrant;

/* Two versions that meet. The first has mob a in the first game of each deal. */
typedef struct {
    unsigned versions[PLAYERS];
    uint32_t
        place; /* In the schedule, from 0. With 10 games a pairing, place 2 has games 21 to 30. */
} Pairing;

/* The setting that holds the version of the rules. If it is missing, the version is 1. */
#define RULES_VERSION_KEY "rules-version"

/* The result of a sequential test (SPRT) of "the first bot is stronger". */
typedef enum { UNDECIDED, ACCEPTED, REJECTED } Decision;

/* Everything but the games. Entrants and versions are known by their indexes. Zero-initialise it.
 */
typedef struct {
    Text settings; /* As runner/settings.h writes them. */
    Rules rules;
    uint32_t shard; /* From 1. */
    uint32_t shards;
    uint32_t planned; /* The games that will count once all shards are finished. */
    Decision decision;

    Entrant entrants[MAX_BOTS];
    unsigned entrant_count;
    Version *versions;
    size_t version_count, version_capacity;
    /* Pairings are added but never removed. A Swiss tournament stores none, since its pairings
     * follow from the results. */
    Pairing *pairings;
    size_t pairing_count, pairing_capacity;

    int64_t stored_rows; /* How many versions and pairings the file had when it was read. */
} Tournament;

/* Fails with ERROR_MISSING if the file holds none yet. Call tournament_free even after a failure.
 */
bool tournament_read(Database *file, Tournament *tournament, Error *error);

/* If another process has added versions or pairings since it was read, this saves nothing but still
 * succeeds. So read the file again to learn what it holds. */
bool tournament_save(Database *file, const Tournament *tournament, Error *error);

/* Stores the decision, unless one is stored already. */
bool tournament_decide(Database *file, Decision decision, Error *error);

void tournament_free(Tournament *tournament);

/* These two change only the struct. The new version is empty but for its entrant; null on failure.
 */
Version *tournament_add_version(Tournament *tournament, unsigned entrant, Error *error);
bool tournament_add_pairing(Tournament *tournament, Pairing pairing, Error *error);

static inline bool takes_part(const Tournament *tournament, unsigned entrant) {
    return tournament->entrants[entrant].active != NO_VERSION;
}

static inline bool is_active(const Tournament *tournament, unsigned version) {
    return tournament->entrants[tournament->versions[version].entrant].active == (int)version;
}

/* Whether its games count for the standings. */
static inline bool pairing_counts(const Tournament *tournament, Pairing pairing) {
    return is_active(tournament, pairing.versions[0]) && is_active(tournament, pairing.versions[1]);
}

static inline const Version *latest_version(const Tournament *tournament, unsigned entrant) {
    return &tournament->versions[tournament->entrants[entrant].latest];
}

static inline const Version *active_version(const Tournament *tournament, unsigned entrant) {
    return takes_part(tournament, entrant)
               ? &tournament->versions[tournament->entrants[entrant].active]
               : NULL;
}

/* The version that a report speaks of: the active one, or else the latest. */
const Version *graded_version(const Tournament *tournament, unsigned entrant);

/* As people count them: from 1 for each entrant. It is 0 if nothing was handed in. */
unsigned version_number(const Tournament *tournament, const Version *version);

/* The second entrant called "Ann Lee" is named "Ann Lee #2". This gives "Ann Lee" for both. */
Name without_number(Name name);

/* The entrants that take part. */
typedef struct {
    unsigned entrants[MAX_BOTS];
    unsigned count;
} Lineup;

Lineup lineup_of(const Tournament *tournament);
