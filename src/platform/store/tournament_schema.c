#include "store/tournament_schema.h"

#include "support/list.h"

/* Formats 1 and 2 kept only the words of a fault. This finds its kind from how they begin. */
#define KIND_OF(words)                                                                             \
    " CASE WHEN " words " IS NULL THEN NULL"                                                       \
    " WHEN " words " GLOB 'handed in no bot*' THEN 'missing'"                                      \
    " WHEN " words " GLOB 'cannot be used*' THEN 'unusable'"                                       \
    " WHEN " words " GLOB 'did not build*' THEN 'build'"                                           \
    " WHEN " words " GLOB 'could not be started*' THEN 'start'"                                    \
    " WHEN " words " GLOB 'declares neither*' THEN 'no-scenario'"                                  \
    " WHEN " words " GLOB 'used more than*' THEN 'memory'"                                         \
    " WHEN " words " GLOB 'played an illegal move*' THEN 'illegal-move'"                           \
    " WHEN " words " GLOB '*did not answer*' THEN 'late'"                                          \
    " ELSE 'stopped' END"

static const char *const migrations[] = {
    "CREATE TABLE tournament ("
    "  id INTEGER PRIMARY KEY CHECK (id = 1),"
    "  settings TEXT NOT NULL,"
    "  scenario TEXT NOT NULL,"
    "  shard INTEGER NOT NULL,"
    "  shards INTEGER NOT NULL,"
    "  planned INTEGER NOT NULL,"
    "  decision INTEGER NOT NULL DEFAULT 0);"
    "CREATE TABLE bots ("
    "  id INTEGER PRIMARY KEY,"
    "  name TEXT NOT NULL,"
    "  command TEXT NOT NULL,"
    "  left_out TEXT);"
    "CREATE TABLE games ("
    "  number INTEGER PRIMARY KEY,"
    "  bot_a INTEGER NOT NULL REFERENCES bots,"
    "  bot_b INTEGER NOT NULL REFERENCES bots,"
    "  deal INTEGER NOT NULL,"
    "  winner INTEGER NOT NULL,"
    "  moves TEXT NOT NULL,"
    "  times TEXT NOT NULL,"
    "  forfeit TEXT,"
    "  errors_a TEXT NOT NULL,"
    "  errors_b TEXT NOT NULL);",

    "ALTER TABLE bots ADD COLUMN is_submission INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE bots ADD COLUMN fingerprint TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE bots ADD COLUMN build_log TEXT;"
    "ALTER TABLE bots ADD COLUMN details TEXT;"
    "ALTER TABLE bots ADD COLUMN wave INTEGER;" /* Null if it has never taken part. */
    "UPDATE bots SET wave = 0 WHERE left_out IS NULL;",

    /* Format 3: each old bot becomes an entrant with one version, and both keep its id. */
    "CREATE TABLE entrants ("
    "  id INTEGER PRIMARY KEY,"
    "  name TEXT NOT NULL,"
    "  details TEXT NOT NULL,"
    "  latest INTEGER NOT NULL,"
    "  active INTEGER);"
    "INSERT INTO entrants SELECT id, name, coalesce(details, ''), id,"
    "  CASE WHEN left_out IS NULL THEN id END FROM bots;"

    "CREATE TABLE versions ("
    "  id INTEGER PRIMARY KEY,"
    "  entrant INTEGER NOT NULL REFERENCES entrants,"
    "  is_submission INTEGER NOT NULL,"
    "  source TEXT NOT NULL,"
    "  fingerprint TEXT NOT NULL,"
    "  entry TEXT NOT NULL,"
    "  warnings TEXT NOT NULL,"
    "  log TEXT NOT NULL,"
    "  fault_kind TEXT,"
    "  fault TEXT NOT NULL);"
    "INSERT INTO versions SELECT id, id, is_submission, command, fingerprint, '', '',"
    "  coalesce(build_log, '')," KIND_OF(
        "left_out") ", coalesce(left_out, '') FROM bots;"

                    /* Format 2 worked its pairings out from `wave`, the update with which a bot had
                     * joined. They are listed in that same order, so that every game keeps its
                     * number. */
                    "CREATE TABLE pairings ("
                    "  place INTEGER PRIMARY KEY,"
                    "  version_a INTEGER NOT NULL REFERENCES versions,"
                    "  version_b INTEGER NOT NULL REFERENCES versions);"
                    "INSERT INTO pairings"
                    "  SELECT row_number() OVER (ORDER BY max(a.wave, b.wave), a.id, b.id) - 1, "
                    "a.id, b.id"
                    "  FROM bots AS a, bots AS b, tournament"
                    "  WHERE a.id < b.id AND a.wave IS NOT NULL AND b.wave IS NOT NULL"
                    "  AND NOT instr(settings, '\"format\":\"swiss\"')"
                    "  AND (a.id = 0 OR NOT instr(settings, '\"format\":\"gauntlet\"'));"

                    "ALTER TABLE games RENAME TO old_games;"
                    "CREATE TABLE games ("
                    "  number INTEGER PRIMARY KEY,"
                    "  version_a INTEGER NOT NULL REFERENCES versions,"
                    "  version_b INTEGER NOT NULL REFERENCES versions,"
                    "  deal INTEGER NOT NULL,"
                    "  winner INTEGER NOT NULL,"
                    "  forfeit_kind TEXT,"
                    "  forfeit TEXT,"
                    "  moves TEXT NOT NULL,"
                    "  times TEXT NOT NULL,"
                    "  errors_a TEXT NOT NULL,"
                    "  errors_b TEXT NOT NULL);"
                    "INSERT INTO games SELECT number, bot_a, bot_b, deal, winner," KIND_OF(
                        "forfeit") ","
                                   "  forfeit, moves, times, errors_a, errors_b FROM old_games;"
                                   "DROP TABLE old_games;"
                                   "DROP TABLE bots;",

    "ALTER TABLE games ADD COLUMN output TEXT NOT NULL DEFAULT '';",
};

/* A game that a power cut loses is simply played again, so a commit need not wait for the disk. */
const Schema tournament_schema = {
    .kind = "tournament",
    .remedy = "use a copy of it, or play the tournament again into a new file",
    .application_id = 0x55425446 /* "UBTF" */,
    .migrations = migrations,
    .format = COUNT_OF(migrations),
    .lazy_sync = true};
