#include "store/match_schema.h"

#include "support/list.h"

static const char *const migrations[] = {
    "CREATE TABLE rules ("
    "  id INTEGER PRIMARY KEY,"
    "  version INTEGER NOT NULL,"
    "  scenario TEXT NOT NULL,"
    "  UNIQUE (version, scenario));"
    "CREATE TABLE matches ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT CHECK (id <= 4294967295),"
    "  origin TEXT NOT NULL,"
    "  created INTEGER NOT NULL,"
    "  best_of INTEGER NOT NULL,"
    "  rules_id INTEGER REFERENCES rules," /* Null, like the deal, for a scoreboard. */
    "  deal INTEGER,"
    /* A copy for the index below. The games say whether a match is over. */
    "  finished INTEGER NOT NULL DEFAULT 0);"
    "CREATE INDEX unfinished_matches ON matches (origin, id) WHERE NOT finished;"
    "CREATE TABLE seats ("
    "  match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,"
    "  seat INTEGER NOT NULL,"
    "  name TEXT NOT NULL,"
    "  level INTEGER NOT NULL," /* 0 for a person. */
    "  PRIMARY KEY (match_id, seat)) WITHOUT ROWID;"
    "CREATE TABLE games ("
    "  match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,"
    "  number INTEGER NOT NULL," /* From 1. */
    "  moves TEXT NOT NULL,"
    "  ending TEXT,"
    "  winner INTEGER,"
    "  PRIMARY KEY (match_id, number)) WITHOUT ROWID;",

    "CREATE TABLE web_seats (" /* Only for people. */
    "  match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,"
    "  seat INTEGER NOT NULL,"
    "  token_hash TEXT NOT NULL,"
    "  wants_delete INTEGER NOT NULL DEFAULT 0,"
    "  PRIMARY KEY (match_id, seat)) WITHOUT ROWID;"
    "CREATE TABLE rematches ("
    "  match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,"
    "  rematch_id INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE);",

    /* In the earlier formats, a bot's seat was known only by its name. */
    "ALTER TABLE seats ADD COLUMN is_bot INTEGER NOT NULL DEFAULT 0;"
    "UPDATE seats SET is_bot = 1 WHERE level = 0 AND seat = 1 AND name = 'Bot'"
    "  AND match_id IN (SELECT id FROM matches WHERE origin = 'play');"
    "ALTER TABLE seats ADD COLUMN tenths INTEGER NOT NULL DEFAULT 0;" /* Added to `level`. */
    "ALTER TABLE matches ADD COLUMN start TEXT;" /* Null if the games start from their deals. */
    "ALTER TABLE games ADD COLUMN hints TEXT NOT NULL DEFAULT '';" /* Plies, with spaces between. */
    "ALTER TABLE games ADD COLUMN takebacks TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE games ADD COLUMN moves_undone INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD COLUMN times TEXT;" /* These three are null without a clock. */
    "ALTER TABLE matches ADD COLUMN clock_seconds INTEGER;"
    "ALTER TABLE matches ADD COLUMN clock_increment INTEGER;"
    "ALTER TABLE matches ADD COLUMN watch_key TEXT;" /* Null unless it is unlisted. */
    "ALTER TABLE web_seats ADD COLUMN is_invitation INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE web_seats RENAME COLUMN wants_delete TO wishes;", /* See web_seats.c. */

    "CREATE TABLE solved_puzzles (seed INTEGER PRIMARY KEY);",
};

const Schema match_schema = {.kind = "match database",
                             .remedy = "'underboss restore FILE' brings back a backup",
                             .application_id = 0x55424D44 /* "UBMD" */,
                             .migrations = migrations,
                             .format = COUNT_OF(migrations)};
