#include "store/tournament_schema.h"

#include "support/list.h"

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
};

/* A game that a power cut loses is simply played again, so a commit need not wait for the disk. */
const Schema tournament_schema = {
    .kind = "tournament",
    .remedy = "use a copy of it, or play the tournament again into a new file",
    .application_id = 0x55425446 /* "UBTF" */,
    .migrations = migrations,
    .format = COUNT_OF(migrations),
    .lazy_sync = true};
