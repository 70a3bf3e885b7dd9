/* A course's file. A "moment" is in milliseconds since 1970. */
#include "course/schema.h"

#include "support/list.h"

static const char *const migrations[] = {
    /* Every link and every deal is derived from `secret`. */
    "CREATE TABLE course ("
    "  id INTEGER PRIMARY KEY CHECK (id = 1),"
    "  secret TEXT NOT NULL,"
    "  scenario TEXT NOT NULL,"
    "  rules_version INTEGER NOT NULL,"
    "  games INTEGER NOT NULL,"
    "  movetime INTEGER NOT NULL,"
    "  margin INTEGER NOT NULL,"
    "  startup INTEGER NOT NULL,"
    "  megabytes INTEGER NOT NULL,"
    "  shows_names INTEGER NOT NULL,"
    "  teacher_link INTEGER NOT NULL DEFAULT 0);"

    /* An entrant is a student, or a level with `level` in tenths. `link` counts how often a link
     * was replaced. The columns from `platform` on are the student's RosterRow. */
    "CREATE TABLE entrants ("
    "  id INTEGER PRIMARY KEY,"
    "  name TEXT NOT NULL,"
    "  nickname TEXT NOT NULL UNIQUE,"
    "  level INTEGER NOT NULL DEFAULT 0,"
    "  marks INTEGER NOT NULL DEFAULT 0,"
    "  active INTEGER REFERENCES versions,"
    "  is_dropped INTEGER NOT NULL DEFAULT 0,"
    "  link INTEGER NOT NULL DEFAULT 0,"
    "  token_hash TEXT UNIQUE,"
    "  platform INTEGER NOT NULL DEFAULT 0,"
    "  platform_id TEXT NOT NULL DEFAULT '',"
    "  group_name TEXT NOT NULL DEFAULT '',"
    "  logins TEXT NOT NULL DEFAULT '',"
    "  other_cells TEXT NOT NULL DEFAULT '',"
    "  numbers TEXT NOT NULL DEFAULT '',"
    "  details TEXT NOT NULL DEFAULT '');"

    /* `hash` is of the file as it came, and `fingerprint` of what was unpacked from it. `turn` is
     * its place in the queue of checks. */
    "CREATE TABLE versions ("
    "  id INTEGER PRIMARY KEY,"
    "  entrant INTEGER NOT NULL REFERENCES entrants,"
    "  number INTEGER NOT NULL,"
    "  moment INTEGER NOT NULL,"
    "  status TEXT NOT NULL CHECK (status IN ('waiting', 'working', 'broken')),"
    "  turn INTEGER NOT NULL DEFAULT 0,"
    "  file_name TEXT NOT NULL DEFAULT '',"
    "  size INTEGER NOT NULL DEFAULT 0,"
    "  is_late INTEGER NOT NULL DEFAULT 0,"
    "  is_starter INTEGER NOT NULL DEFAULT 0,"
    "  hash TEXT,"
    "  fingerprint TEXT,"
    "  entry TEXT,"
    "  fault TEXT,"
    "  rebuild_fault TEXT,"
    "  warnings TEXT NOT NULL DEFAULT '',"
    "  log TEXT NOT NULL DEFAULT '',"
    "  UNIQUE (entrant, number));"
    "CREATE INDEX waiting_versions ON versions (turn, id) WHERE status = 'waiting';"
    "CREATE INDEX versions_by_hash ON versions (hash, entrant, number);"
    "CREATE INDEX versions_by_fingerprint ON versions (fingerprint, entrant, number);"
    "CREATE TABLE files (version INTEGER PRIMARY KEY REFERENCES versions, bytes BLOB NOT NULL);"

    /* Each upload is a choice, and so is making an older version active. */
    "CREATE TABLE choices ("
    "  id INTEGER PRIMARY KEY,"
    "  entrant INTEGER NOT NULL REFERENCES entrants,"
    "  version INTEGER NOT NULL REFERENCES versions,"
    "  moment INTEGER NOT NULL);"
    "CREATE INDEX choices_by_entrant ON choices (entrant);"

    "CREATE TABLE deadlines ("
    "  id INTEGER PRIMARY KEY,"
    "  name TEXT NOT NULL,"
    "  moment INTEGER NOT NULL,"
    "  is_removed INTEGER NOT NULL DEFAULT 0);"
    "CREATE TABLE extensions ("
    "  deadline INTEGER NOT NULL REFERENCES deadlines,"
    "  entrant INTEGER NOT NULL REFERENCES entrants,"
    "  moment INTEGER NOT NULL,"
    "  PRIMARY KEY (deadline, entrant));"
    /* The version that was active when a student's deadline passed. It is null if none was. A
     * grade counts only while its `moment` is the student's deadline, and is null once reopened. */
    "CREATE TABLE grades ("
    "  id INTEGER PRIMARY KEY,"
    "  deadline INTEGER NOT NULL REFERENCES deadlines,"
    "  entrant INTEGER NOT NULL REFERENCES entrants,"
    "  moment INTEGER,"
    "  version INTEGER REFERENCES versions,"
    "  UNIQUE (entrant, deadline, moment));"
    /* Each student's deadlines, with any extension, and the grade once there is one. */
    "CREATE VIEW dues AS"
    "  SELECT deadlines.id AS deadline, entrants.id AS entrant,"
    "    coalesce(extensions.moment, deadlines.moment) AS moment,"
    "    grades.id AS grade, grades.version AS version"
    "  FROM deadlines JOIN entrants ON level = 0 AND NOT is_dropped AND NOT is_removed"
    "  LEFT JOIN extensions"
    "    ON extensions.deadline = deadlines.id AND extensions.entrant = entrants.id"
    "  LEFT JOIN grades ON grades.deadline = deadlines.id AND grades.entrant = entrants.id"
    "    AND grades.moment = coalesce(extensions.moment, deadlines.moment);"

    /* A pair is one deal played from both sides, as games 2 id - 1 and 2 id. While it is owed it
     * has a `priority`. Afterwards it has `wins` and `forfeits`, which are version_a's. */
    "CREATE TABLE pairs ("
    "  id INTEGER PRIMARY KEY,"
    "  version_a INTEGER NOT NULL REFERENCES versions,"
    "  version_b INTEGER NOT NULL REFERENCES versions,"
    "  deal INTEGER NOT NULL,"
    "  purpose TEXT NOT NULL CHECK (purpose IN ('levels', 'ladder', 'grade')),"
    "  grade INTEGER REFERENCES grades,"
    "  priority INTEGER,"
    "  wins INTEGER,"
    "  forfeits INTEGER);"
    "CREATE INDEX owed_pairs ON pairs (priority, id, version_a, version_b)"
    "  WHERE priority IS NOT NULL;"
    "CREATE INDEX pairs_by_a ON pairs (version_a, purpose, grade, version_b, wins, forfeits);"
    "CREATE INDEX ladder_pairs_by_b ON pairs (version_b) WHERE purpose = 'ladder';"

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
    "  errors_b TEXT NOT NULL,"
    "  output TEXT NOT NULL);"

    /* A version keeps the last rating that it had while it was active. */
    "CREATE TABLE ratings ("
    "  version INTEGER PRIMARY KEY REFERENCES versions,"
    "  elo INTEGER NOT NULL,"
    "  elo_low INTEGER NOT NULL,"
    "  elo_high INTEGER NOT NULL,"
    "  wins INTEGER NOT NULL,"
    "  losses INTEGER NOT NULL,"
    "  is_settled INTEGER NOT NULL);",
};

/* An upload that was confirmed must survive a power cut, so each commit waits for the disk. */
const Schema course_schema = {.kind = "course",
                              .remedy = "use a copy from 'course backup'",
                              .application_id = 0x55424346 /* "UBCF" */,
                              .migrations = migrations,
                              .format = COUNT_OF(migrations)};
