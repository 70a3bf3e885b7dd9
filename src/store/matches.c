#include "store/matches.h"

#include "engine/levels.h"
#include "game/notation.h"
#include "match/replay.h"
#include "scenario/scenario.h"
#include "support/list.h"
#include "support/name.h"
#include "json/build.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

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
    "  finished INTEGER NOT NULL DEFAULT 0);" /* Only for the index: the games decide. */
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
};

const Schema match_schema = {.kind = "match database",
                             .remedy = "'underboss restore FILE' brings back a backup",
                             .application_id = 0x55424D44 /* "UBMD" */,
                             .migrations = migrations,
                             .format = COUNT_OF(migrations)};

static const char *const origin_names[] = {"play", "scoreboard", "import", "web"};

struct Store {
    Database *database;
    int64_t generation; /* Of the file, when a match was last loaded or inserted. */
    /* Nearly all matches share one set of rules, so the last one read is kept. */
    char *scenario;
    Rules rules;
};

Store *store_open(const char *path, Access access, Error *error) {
    Store *store = calloc(1, sizeof *store);
    if (!store) {
        error_set(error, ERROR_SYSTEM, "out of memory");
        return NULL;
    }
    store->database = database_open(path, &match_schema, access, error);
    if (!store->database) {
        free(store);
        return NULL;
    }
    return store;
}

void store_close(Store *store) {
    if (store) {
        database_close(store->database);
        free(store->scenario);
        free(store);
    }
}

Database *store_database(Store *store) {
    return store->database;
}

void store_begin(Store *store, Access access) {
    database_begin(store->database, access);
}

bool store_end(Store *store, bool ok, Error *error) {
    return database_end(store->database, ok, error);
}

static bool insert_rules(Database *database, const Rules *rules, int64_t *id, Error *error) {
    Text scenario = {0};
    write_json(scenario_json(rules), false, &scenario);
    bool ok = succeeded(scenario.status, error);
    if (ok) {
        database_run(database, "INSERT OR IGNORE INTO rules (version, scenario) VALUES (?, ?)",
                     "it", (int64_t)RULES_VERSION, scenario.data);
        sqlite3_stmt *query =
            database_query(database, "SELECT id FROM rules WHERE version = ? AND scenario = ?",
                           "it", (int64_t)RULES_VERSION, scenario.data);
        *id = database_number(database, query, -1);
    }
    text_free(&scenario);
    return ok;
}

bool store_insert(Store *store, Match *match, Error *error) {
    Database *database = store->database;
    int64_t rules_id = -1;
    if (match->rules && !insert_rules(database, match->rules, &rules_id, error)) {
        return false;
    }
    match->created = time(NULL);
    store->generation = database_generation(database);
    database_run(
        database,
        "INSERT INTO matches (origin, created, best_of, rules_id, deal) VALUES (?, ?, ?, ?, ?)",
        "tiinn", origin_names[match->origin], match->created, (int64_t)match->score->nbr_of_games,
        rules_id, match->rules ? (int64_t)match->deal : -1);
    int64_t id = database_last_id(database);
    match->score->id = (uint32_t)id;
    for (unsigned seat = 0; seat < PLAYERS; seat++) {
        database_run(
            database, "INSERT INTO seats (match_id, seat, name, level) VALUES (?, ?, ?, ?)", "iiti",
            id, (int64_t)seat, match_seat(match, seat)->name, (int64_t)match->levels[seat]);
    }
    return store_save_games(store, match, 0, error);
}

bool store_save_games(Store *store, const Match *match, size_t first, Error *error) {
    int64_t id = match->score->id;
    Text moves = {0};
    for (size_t i = first; i < match->game_count; i++) {
        const Game *game = &match->games[i];
        text_clear(&moves);
        write_moves(match->rules, game->moves, game->move_count, &moves);
        database_run(
            store->database,
            "REPLACE INTO games (match_id, number, moves, ending, winner) VALUES (?, ?, ?, ?, ?)",
            "iittn", id, (int64_t)i + 1, text_string(&moves), ending_name(game->ending),
            (int64_t)game->winner);
    }
    if (match_is_over(match)) {
        database_run(store->database, "UPDATE matches SET finished = 1 WHERE id = ?", "i", id);
    }
    bool ok = succeeded(moves.status, error);
    text_free(&moves);
    return ok;
}

static bool replay_row(Match *match, sqlite3_stmt *row, size_t game, Error *error) {
    enum { NUMBER, MOVES, ENDING, WINNER };
    int64_t winner = column_number(row, WINNER);
    if (column_number(row, NUMBER) != (int64_t)game + 1 || winner < NOBODY || winner >= PLAYERS) {
        return refuse(error, "game %zu is missing or garbled", game + 1);
    }
    Ending ending = UNFINISHED;
    return replay_moves(match, game, span_of(column_text(row, MOVES)), error) &&
           ending_read((const char *)sqlite3_column_text(row, ENDING), &ending, error) &&
           replay_ending(match, game, ending, (int)winner, error);
}

static bool damaged(uint32_t id, Error *error) {
    if (error->kind == ERROR_SYSTEM) {
        return false;
    }
    error->kind = ERROR_GARBLED;
    return fail_within(error, "match %u is damaged", id);
}

static bool load_games(Store *store, Match *match, Error *error) {
    size_t game = match_finished_games(match);
    sqlite3_stmt *rows = database_query(store->database,
                                        "SELECT number, moves, ending, winner FROM games WHERE "
                                        "match_id = ? AND number > ? ORDER BY number",
                                        "ii", (int64_t)match->score->id, (int64_t)game);
    bool ok = true;
    while (ok && database_row(store->database, rows)) {
        ok = replay_row(match, rows, game++, error);
    }
    ok = ok && (game == match->game_count || refuse(error, "game %zu is missing", game + 1));
    return ok || damaged(match->score->id, error);
}

static bool read_rules(Store *store, const char *scenario, Error *error) {
    if (store->scenario && strcmp(store->scenario, scenario) == 0) {
        return true;
    }
    free(store->scenario);
    bool ok = scenario_parse(span_of(scenario), &store->rules, error);
    store->scenario = ok ? strdup(scenario) : NULL;
    return ok;
}

/* The columns of a match's row. NAME and LEVEL have one for each seat. */
enum { ORIGIN, CREATED, BEST_OF, DEAL, VERSION, SCENARIO, NAME, LEVEL = NAME + PLAYERS };

static bool start_from_row(Store *store, sqlite3_stmt *row, Match *match, Error *error) {
    int64_t best_of = column_number(row, BEST_OF);
    int64_t deal = column_number(row, DEAL);
    MatchSetup setup = {.best_of = (unsigned)best_of,
                        .deal = (uint32_t)deal,
                        .rules = deal >= 0 ? &store->rules : NULL};
    while (setup.origin < ORIGIN_WEB &&
           strcmp(origin_names[setup.origin], column_text(row, ORIGIN)) != 0) {
        setup.origin++;
    }
    int64_t version = column_number(row, VERSION);
    bool sound = best_of >= 1 && best_of <= MAX_BEST_OF && deal >= -1 && deal <= UINT32_MAX &&
                 (setup.rules ? version >= 1 : version == -1) &&
                 strcmp(origin_names[setup.origin], column_text(row, ORIGIN)) == 0;
    for (int seat = 0; seat < PLAYERS; seat++) {
        int64_t level = column_number(row, LEVEL + seat);
        setup.names[seat] = column_text(row, NAME + seat);
        setup.levels[seat] = (unsigned)level;
        sound = sound && level >= HUMAN && level <= TOP_LEVEL && name_is_safe(setup.names[seat]);
    }
    if (!sound || strcmp(setup.names[0], setup.names[1]) == 0) {
        return refuse(error, "its players or settings are garbled");
    }
    bool ok = (!setup.rules || read_rules(store, column_text(row, SCENARIO), error)) &&
              match_start(match, &setup, error);
    match->created = column_number(row, CREATED);
    return ok;
}

bool no_such_match(uint32_t id, Error *error) {
    return fail(error, ERROR_MISSING, "there is no match %u", id);
}

bool store_load(Store *store, uint32_t id, Match *match, Error *error) {
    sqlite3_stmt *row = database_query(
        store->database,
        "SELECT origin, created, best_of, deal, version, scenario, a.name, b.name, a.level, b.level"
        " FROM matches LEFT JOIN rules ON rules.id = rules_id"
        " LEFT JOIN seats a ON a.match_id = matches.id AND a.seat = 0"
        " LEFT JOIN seats b ON b.match_id = matches.id AND b.seat = 1"
        " WHERE matches.id = ?",
        "i", (int64_t)id);
    if (!database_row(store->database, row)) {
        return no_such_match(id, error);
    }
    if (column_number(row, VERSION) > RULES_VERSION) {
        return fail(
            error, ERROR_TOO_NEW,
            "match %u was played under newer rules than this program knows: upgrade Underboss", id);
    }
    if (!start_from_row(store, row, match, error)) {
        return damaged(id, error);
    }
    match->score->id = id;
    store->generation = database_generation(store->database);
    return load_games(store, match, error);
}

static bool check_exists(Store *store, uint32_t id, Error *error) {
    return (id != 0 && store_next_id(store, id - 1) == id) || no_such_match(id, error);
}

bool store_refresh(Store *store, Match *match, Error *error) {
    if (!check_exists(store, match->score->id, error)) {
        return false;
    }
    if (store->generation != database_generation(store->database)) {
        return fail(error, ERROR_MISSING,
                    "the database was restored or upgraded while match %u was open: open it again",
                    match->score->id);
    }
    match_rewind_game(match);
    return load_games(store, match, error);
}

bool store_delete(Store *store, uint32_t id, Error *error) {
    if (!check_exists(store, id, error)) {
        return false;
    }
    database_run(store->database, "DELETE FROM matches WHERE id = ?", "i", (int64_t)id);
    return true;
}

uint32_t store_next_id(Store *store, uint32_t after) {
    sqlite3_stmt *query =
        database_query(store->database, "SELECT id FROM matches WHERE id > ? ORDER BY id LIMIT 1",
                       "i", (int64_t)after);
    int64_t id = database_number(store->database, query, 0);
    /* An id out of order would send a caller that lists the matches round for ever. */
    bool sound = id == 0 || (id > after && id <= UINT32_MAX);
    return database_expect(store->database, sound) ? (uint32_t)id : 0;
}

uint32_t store_latest_unfinished(Store *store, Origin origin) {
    sqlite3_stmt *query = database_query(
        store->database,
        "SELECT id FROM matches WHERE origin = ? AND NOT finished ORDER BY id DESC LIMIT 1", "t",
        origin_names[origin]);
    return (uint32_t)database_number(store->database, query, 0);
}
