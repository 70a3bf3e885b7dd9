#include "store/matches.h"

#include "game/notation.h"
#include "match/replay.h"
#include "scenario/scenario.h"
#include "support/list.h"
#include "support/name.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char *const origin_names[] = {"play", "scoreboard", "import", "web"};

struct Store {
    Database *database;
    /* Nearly all matches have the same rules, so the last ones that were parsed are cached. */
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
    write_scenario(rules, &scenario);
    bool ok = succeeded(scenario.status, error);
    if (ok) {
        database_run(database, "INSERT OR IGNORE INTO rules (version, scenario) VALUES (?, ?)",
                     "it", (int64_t)rules->version, scenario.data);
        sqlite3_stmt *query =
            database_query(database, "SELECT id FROM rules WHERE version = ? AND scenario = ?",
                           "it", (int64_t)rules->version, scenario.data);
        *id = database_number(database, query, -1);
    }
    text_free(&scenario);
    return ok;
}

void store_save_seat(Store *store, const StoredMatch *stored, SeatId seat) {
    const Seat *holder = &stored->match.seats[seat];
    database_run(store->database,
                 "REPLACE INTO seats (match_id, seat, name, level, tenths, is_bot)"
                 " VALUES (?, ?, ?, ?, ?, ?)",
                 "iitiii", (int64_t)stored->id, (int64_t)seat, holder->name.text,
                 (int64_t)level_floor(holder->level), (int64_t)(holder->level.tenths % TENTHS),
                 (int64_t)(holder->kind == SEAT_BOT));
}

bool store_insert(Store *store, StoredMatch *stored, Error *error) {
    Database *database = store->database;
    const Match *match = &stored->match;
    bool on_board = !match_is_scoreboard(match);
    int64_t rules_id = -1;
    if (on_board && !insert_rules(database, match->rules, &rules_id, error)) {
        return false;
    }
    stored->created = time(NULL);
    stored->generation = database_generation(database);
    Text start = {0};
    if (!match_is_dealt(match)) {
        write_position(match->rules, &match->from, &start);
    }
    database_run(
        database,
        "INSERT INTO matches (origin, created, best_of, rules_id, deal, start, clock_seconds,"
        " clock_increment) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        "tiinntnn", origin_names[stored->origin], stored->created,
        (int64_t)match->score->nbr_of_games, rules_id, on_board ? (int64_t)match->deal : -1,
        start.data, match->times ? (int64_t)match->clock.seconds : -1,
        match->times ? (int64_t)match->clock.increment : -1);
    bool ok = succeeded(start.status, error);
    text_free(&start);
    stored->id = (uint32_t)database_last_id(database);
    store_save_seat(store, stored, FIRST_SEAT);
    store_save_seat(store, stored, SECOND_SEAT);
    return ok && store_save_games(store, stored, 0, error);
}

static bool save_game(Store *store, const StoredMatch *stored, size_t index, Error *error) {
    enum { MOVES, HINTS, TAKEBACKS, TIMES, TEXTS };
    const Match *match = &stored->match;
    const Game *game = &match->games[index];
    Text texts[TEXTS] = {0};
    write_moves(match->rules, game->moves, game->move_count, &texts[MOVES]);
    write_aid_plies(&game->aids, AID_HINT, &texts[HINTS]);
    write_aid_plies(&game->aids, AID_TAKEBACK, &texts[TAKEBACKS]);
    if (match->times) {
        write_times(&match->times[index], game->move_count, &texts[TIMES]);
    }
    database_run(store->database,
                 "REPLACE INTO games (match_id, number, moves, ending, winner, hints, takebacks,"
                 " moves_undone, times) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 "iittnttit", (int64_t)stored->id, (int64_t)index + 1, text_string(&texts[MOVES]),
                 ending_name(game->ending), (int64_t)game->winner, text_string(&texts[HINTS]),
                 text_string(&texts[TAKEBACKS]), (int64_t)game->moves_undone, texts[TIMES].data);
    bool ok = true;
    for (Text *text = texts; text < texts + TEXTS; text++) {
        ok = ok && succeeded(text->status, error);
        text_free(text);
    }
    return ok;
}

bool store_save_games(Store *store, const StoredMatch *stored, size_t first, Error *error) {
    bool ok = true;
    for (size_t i = first; ok && i < stored->match.game_count; i++) {
        ok = save_game(store, stored, i, error);
    }
    if (match_is_over(&stored->match)) {
        database_run(store->database, "UPDATE matches SET finished = 1 WHERE id = ?", "i",
                     (int64_t)stored->id);
    }
    return ok;
}

static bool replay_row(Match *match, sqlite3_stmt *row, size_t game, Error *error) {
    enum { NUMBER, MOVES, ENDING, WINNER, HINTS, TAKEBACKS, MOVES_UNDONE, TIMES };
    int64_t winner = column_number(row, WINNER);
    int64_t undone = column_number(row, MOVES_UNDONE);
    Aids aids = {0};
    if (column_number(row, NUMBER) != (int64_t)game + 1 || winner < NO_SEAT || winner >= PLAYERS ||
        undone < 0 || undone > UINT32_MAX ||
        !aid_plies_read(span_of(column_text(row, HINTS)), AID_HINT, &aids) ||
        !aid_plies_read(span_of(column_text(row, TAKEBACKS)), AID_TAKEBACK, &aids)) {
        return refuse(error, "game %zu is missing or garbled", game + 1);
    }
    Ending ending = UNFINISHED;
    if (!replay_moves(match, game, span_of(column_text(row, MOVES)), error) ||
        !ending_read((const char *)sqlite3_column_text(row, ENDING), &ending, error) ||
        !replay_ending(match, game, ending, (SeatId)winner, error)) {
        return false;
    }
    match_restore_aids(match, game, &aids, (uint32_t)undone);
    return !match->times ||
           times_read(span_of(column_text(row, TIMES)), match->games[game].move_count,
                      &match->times[game]) ||
           refuse(error, "the times of game %zu are garbled", game + 1);
}

static bool damaged(uint32_t id, Error *error) {
    if (error->kind == ERROR_SYSTEM) {
        return false;
    }
    error->kind = ERROR_GARBLED;
    return fail_within(error, "match %u is damaged", id);
}

static bool load_games(Store *store, StoredMatch *stored, Error *error) {
    Match *match = &stored->match;
    size_t game = match_finished_games(match);
    sqlite3_stmt *rows =
        database_query(store->database,
                       "SELECT number, moves, ending, winner, hints, takebacks, moves_undone, times"
                       " FROM games WHERE match_id = ? AND number > ? ORDER BY number",
                       "ii", (int64_t)stored->id, (int64_t)game);
    bool ok = true;
    while (ok && database_row(store->database, rows)) {
        ok = replay_row(match, rows, game++, error);
    }
    ok = ok && (game == match->game_count || refuse(error, "game %zu is missing", game + 1));
    return ok || damaged(stored->id, error);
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

/* The columns of a match's row, and of each seat in it. */
enum { ORIGIN, CREATED, BEST_OF, DEAL, START, SECONDS, INCREMENT, VERSION, SCENARIO, SEATS };
enum { NAME, LEVEL, IS_BOT, SEAT_COLUMNS };

static bool read_column(sqlite3_stmt *row, int column, const char *what, uint32_t low,
                        uint32_t high, uint32_t *number, Error *error) {
    int64_t value = column_number(row, column);
    if (value < low || value > high) {
        return refuse(error, "%s is not a number from %u to %u", what, low, high);
    }
    *number = (uint32_t)value;
    return true;
}

static bool read_origin(sqlite3_stmt *row, Origin *origin, Error *error) {
    for (unsigned known = 0; known < COUNT_OF(origin_names); known++) {
        if (strcmp(origin_names[known], column_text(row, ORIGIN)) == 0) {
            *origin = (Origin)known;
            return true;
        }
    }
    return refuse(error, "its origin is unknown");
}

static bool read_seat(sqlite3_stmt *row, SeatId id, Seat *seat, Error *error) {
    int first = SEATS + id * SEAT_COLUMNS;
    const char *name = column_text(row, first + NAME);
    uint32_t level = 0;
    if (!name_is_safe(name)) {
        return refuse(error, "a player's name is missing or unsafe");
    }
    if (!read_column(row, first + LEVEL, "a level in tenths", 0, TOP_LEVEL * TENTHS, &level,
                     error)) {
        return false;
    }
    bool is_bot = column_number(row, first + IS_BOT) == 1;
    *seat = seat_of(level > 0 ? SEAT_COMPUTER : is_bot ? SEAT_BOT : SEAT_PERSON, name);
    seat->level = (Level){level};
    return level == 0 || level >= LOWEST_LEVEL * TENTHS ||
           refuse(error, "a level is below %d", LOWEST_LEVEL);
}

static bool read_clock(sqlite3_stmt *row, Clock *clock, Error *error) {
    return sqlite3_column_type(row, SECONDS) == SQLITE_NULL ||
           (read_column(row, SECONDS, "its clock", 1, MAX_CLOCK_SECONDS, &clock->seconds, error) &&
            read_column(row, INCREMENT, "its increment", 0, MAX_INCREMENT_SECONDS,
                        &clock->increment, error));
}

static bool read_board(Store *store, sqlite3_stmt *row, MatchSetup *setup, Error *error) {
    if (sqlite3_column_type(row, DEAL) == SQLITE_NULL &&
        sqlite3_column_type(row, VERSION) == SQLITE_NULL) {
        setup->kind = MATCH_SCOREBOARD;
        return true;
    }
    setup->rules = &store->rules;
    return read_column(row, DEAL, "its deal", 0, UINT32_MAX, &setup->deal, error) &&
           read_clock(row, &setup->clock, error) &&
           read_rules(store, column_text(row, SCENARIO), error) &&
           read_column(row, VERSION, "the version of its rules", 1, RULES_VERSION,
                       &store->rules.version, error) &&
           (sqlite3_column_type(row, START) == SQLITE_NULL ||
            match_read_from(setup->rules, span_of(column_text(row, START)), &setup->from, error));
}

static bool read_setup(Store *store, sqlite3_stmt *row, MatchSetup *setup, Error *error) {
    Seat *seats = setup->seats;
    return read_column(row, BEST_OF, "its length", 1, MAX_BEST_OF, &setup->best_of, error) &&
           read_seat(row, FIRST_SEAT, &seats[0], error) &&
           read_seat(row, SECOND_SEAT, &seats[1], error) &&
           (strcmp(seats[0].name.text, seats[1].name.text) != 0 ||
            refuse(error, "its players have one name")) &&
           read_board(store, row, setup, error);
}

bool no_such_match(uint32_t id, Error *error) {
    return fail(error, ERROR_MISSING, "there is no match %u", id);
}

bool store_load(Store *store, uint32_t id, StoredMatch *stored, Error *error) {
    sqlite3_stmt *row = database_query(
        store->database,
        "SELECT origin, created, best_of, deal, start, clock_seconds, clock_increment,"
        " version, scenario,"
        " a.name, a.level * 10 + a.tenths, a.is_bot,"
        " b.name, b.level * 10 + b.tenths, b.is_bot"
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
    MatchSetup setup = {.kind = MATCH_ON_BOARD};
    *stored = (StoredMatch){.id = id, .created = column_number(row, CREATED)};
    if (!read_origin(row, &stored->origin, error) || !read_setup(store, row, &setup, error)) {
        return damaged(id, error);
    }
    stored->generation = database_generation(store->database);
    return match_start(&stored->match, &setup, error) && load_games(store, stored, error);
}

static bool check_exists(Store *store, uint32_t id, Error *error) {
    return (id != 0 && store_next_id(store, id - 1) == id) || no_such_match(id, error);
}

bool store_refresh(Store *store, StoredMatch *stored, Error *error) {
    if (!check_exists(store, stored->id, error)) {
        return false;
    }
    if (stored->generation != database_generation(store->database)) {
        return fail(error, ERROR_MISSING,
                    "the database was restored or upgraded while match %u was open: open it again",
                    stored->id);
    }
    match_rewind_game(&stored->match);
    return load_games(store, stored, error);
}

bool store_delete(Store *store, uint32_t id, Error *error) {
    if (!check_exists(store, id, error)) {
        return false;
    }
    database_run(store->database, "DELETE FROM matches WHERE id = ?", "i", (int64_t)id);
    return true;
}

/* Runs a query for the lowest id of some kind above `after`. */
static uint32_t next_id(Store *store, const char *sql, uint32_t after) {
    sqlite3_stmt *query = database_query(store->database, sql, "i", (int64_t)after);
    int64_t id = database_number(store->database, query, 0);
    /* If a damaged file gave an id out of order, a caller that lists the matches would never end.
     */
    bool is_valid = id == 0 || (id > after && id <= UINT32_MAX);
    return database_expect(store->database, is_valid) ? (uint32_t)id : 0;
}

uint32_t store_next_id(Store *store, uint32_t after) {
    return next_id(store, "SELECT id FROM matches WHERE id > ? ORDER BY id LIMIT 1", after);
}

uint32_t store_next_played_by_person(Store *store, uint32_t after) {
    return next_id(
        store,
        "SELECT id FROM matches WHERE id > ? AND origin = 'play'"
        " AND EXISTS (SELECT 1 FROM seats WHERE match_id = id AND level = 0 AND NOT is_bot)"
        " ORDER BY id LIMIT 1",
        after);
}

uint32_t store_latest_unfinished(Store *store, Origin origin) {
    sqlite3_stmt *query = database_query(
        store->database,
        "SELECT id FROM matches WHERE origin = ? AND NOT finished ORDER BY id DESC LIMIT 1", "t",
        origin_names[origin]);
    return (uint32_t)database_number(store->database, query, 0);
}
