#include "store/tournament.h"

#include "scenario/scenario.h"
#include "support/utf8.h"

#include <stdlib.h>
#include <string.h>

static void save_entrants(Database *file, const Tournament *tournament) {
    for (unsigned i = 0; i < tournament->entrant_count; i++) {
        const Entrant *entrant = &tournament->entrants[i];
        database_run(file,
                     "INSERT INTO bots VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT "
                     "(id) DO UPDATE"
                     " SET command = ?3, left_out = ?4, is_submission = ?5, fingerprint = ?6,"
                     " build_log = ?7, details = coalesce(?8, details), wave = ?9",
                     "itttitttn", (int64_t)i, entrant->name.text, entrant->command,
                     entrant->left_out, (int64_t)entrant->is_submission, entrant->fingerprint,
                     entrant->build_log, entrant->details, (int64_t)entrant->wave);
    }
}

bool tournament_update(Database *file, const Tournament *tournament, const bool *replays,
                       Error *error) {
    database_begin(file, WRITING);
    database_run(file, "UPDATE tournament SET settings = ?, planned = ?, decision = ?", "tii",
                 tournament->settings, (int64_t)tournament->planned, (int64_t)tournament->decision);
    save_entrants(file, tournament);
    for (unsigned i = 0; i < tournament->entrant_count; i++) {
        if (replays[i]) {
            database_run(file, "DELETE FROM games WHERE ? IN (bot_a, bot_b)", "i", (int64_t)i);
        }
    }
    return database_end(file, true, error);
}

bool tournament_annotate(Database *file, const Tournament *tournament, Error *error) {
    database_begin(file, WRITING);
    for (unsigned i = 0; i < tournament->entrant_count; i++) {
        const Entrant *entrant = &tournament->entrants[i];
        database_run(file,
                     "UPDATE bots SET details = coalesce(?, details), fingerprint = "
                     "coalesce(nullif(fingerprint, ''), ?) WHERE id = ?",
                     "tti", entrant->details, entrant->fingerprint, (int64_t)i);
    }
    return database_end(file, true, error);
}

bool tournament_begin(Database *file, const Tournament *tournament, Error *error) {
    Text scenario = {0};
    write_scenario(&tournament->rules, &scenario);
    database_begin(file, WRITING);
    if (database_number(file, database_query(file, "SELECT count(*) FROM tournament", ""), 0) ==
        0) {
        database_run(file, "INSERT INTO tournament VALUES (1, ?, ?, ?, ?, ?, 0)", "ttiii",
                     tournament->settings, text_string(&scenario), (int64_t)tournament->shard,
                     (int64_t)tournament->shards, (int64_t)tournament->planned);
        save_entrants(file, tournament);
    }
    bool ok = succeeded(scenario.status, error);
    text_free(&scenario);
    return database_end(file, ok, error);
}

static uint32_t column_within(Database *file, sqlite3_stmt *row, int column, uint32_t low,
                              uint32_t high) {
    int64_t number = column_number(row, column);
    return database_expect(file, number >= low && number <= high) ? (uint32_t)number : low;
}

/* A file may come from anyone, so text that will be shown is checked. Null for NULL. */
static const char *column_safe(Database *file, sqlite3_stmt *row, int column) {
    const char *text = (const char *)sqlite3_column_text(row, column);
    return !text || database_expect(file, utf8_is_safe(text)) ? text : "";
}

static bool copy_text(const char *text, char **copy, Error *error) {
    return !text || succeeded(utf8_copy(text, copy), error);
}

static bool read_entrant(Database *file, sqlite3_stmt *row, Entrant *entrant, Error *error) {
    enum { NAME = 1, COMMAND, LEFT_OUT, IS_SUBMISSION, FINGERPRINT, BUILD_LOG, DETAILS, WAVE };
    const char *command = column_safe(file, row, COMMAND);
    const char *left_out = column_safe(file, row, LEFT_OUT);
    database_expect(file, command && name_is_safe(column_text(row, NAME)));
    JOIN_INTO(entrant->name.text, column_text(row, NAME));
    JOIN_INTO(entrant->fingerprint, column_text(row, FINGERPRINT));
    entrant->is_submission = column_within(file, row, IS_SUBMISSION, 0, 1);
    entrant->wave = left_out && column_number(row, WAVE) == NO_WAVE
                        ? NO_WAVE
                        : (int)column_within(file, row, WAVE, 0, MAX_BOTS);
    return copy_text(command, &entrant->command, error) &&
           copy_text(left_out, &entrant->left_out, error) &&
           copy_text(column_safe(file, row, BUILD_LOG), &entrant->build_log, error) &&
           copy_text(column_safe(file, row, DETAILS), &entrant->details, error);
}

static bool read_entrants(Database *file, Tournament *tournament, Error *error) {
    sqlite3_stmt *rows =
        database_query(file,
                       "SELECT id, name, command, left_out, is_submission, fingerprint, build_log, "
                       "details, wave FROM bots ORDER BY id",
                       "");
    bool ok = true;
    unsigned taking_part = 0;
    while (ok && database_row(file, rows) &&
           database_expect(file, tournament->entrant_count < MAX_BOTS)) {
        column_within(file, rows, 0, tournament->entrant_count, tournament->entrant_count);
        Entrant *entrant = &tournament->entrants[tournament->entrant_count++];
        ok = read_entrant(file, rows, entrant, error);
        taking_part += !entrant->left_out;
    }
    return ok && database_expect(file, taking_part >= PLAYERS);
}

static bool read_rules_version(Database *file, const char *settings, uint32_t *version,
                               Error *error) {
    Field root = {.json = json_loads(settings, 0, NULL)};
    *version = 1;
    bool is_sound = json_is_object(root.json) &&
                    optional_number(&root, RULES_VERSION_KEY, 1, UINT32_MAX, version, error);
    json_decref(root.json);
    return database_expect(file, is_sound) &&
           (*version <= RULES_VERSION ||
            fail(error, ERROR_TOO_NEW,
                 "the tournament has newer rules than this program knows: upgrade Underboss"));
}

static bool read_tournament(Database *file, Tournament *tournament, Error *error) {
    enum { SETTINGS, SCENARIO, SHARD, SHARDS, PLANNED, DECISION };
    sqlite3_stmt *row = database_query(
        file, "SELECT settings, scenario, shard, shards, planned, decision FROM tournament", "");
    if (!database_row(file, row)) {
        return fail(error, ERROR_MISSING, "the file holds no tournament yet");
    }
    tournament->shards = column_within(file, row, SHARDS, 1, MAX_SHARDS);
    tournament->shard = column_within(file, row, SHARD, 1, tournament->shards);
    tournament->planned = column_within(file, row, PLANNED, 1, MAX_TOURNAMENT_GAMES);
    tournament->decision = (Decision)column_within(file, row, DECISION, UNDECIDED, REJECTED);
    uint32_t version = 0;
    if (!read_rules_version(file, column_text(row, SETTINGS), &version, error)) {
        return false;
    }
    if (!scenario_parse(span_of(column_text(row, SCENARIO)), &tournament->rules, error)) {
        return database_damaged(file, error);
    }
    tournament->rules.version = version;
    return copy_text(column_text(row, SETTINGS), &tournament->settings, error) &&
           read_entrants(file, tournament, error);
}

bool tournament_read(Database *file, Tournament *tournament, Error *error) {
    database_begin(file, READING);
    return database_end(file, read_tournament(file, tournament, error), error);
}

void tournament_free(Tournament *tournament) {
    free(tournament->settings);
    for (unsigned i = 0; i < tournament->entrant_count; i++) {
        free(tournament->entrants[i].command);
        free(tournament->entrants[i].left_out);
        free(tournament->entrants[i].build_log);
        free(tournament->entrants[i].details);
    }
    memset(tournament, 0, sizeof *tournament);
}

bool tournament_add_game(Database *file, const TournamentGame *game, Error *error) {
    database_begin(file, WRITING);
    database_run(file,
                 "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                 "iiiiittttt", (int64_t)game->number, (int64_t)game->bots[0],
                 (int64_t)game->bots[1], (int64_t)game->deal, (int64_t)game->winner, game->moves,
                 game->times, game->forfeit, game->errors[0], game->errors[1]);
    return database_end(file, true, error);
}

bool tournament_decide(Database *file, Decision decision, Error *error) {
    database_begin(file, WRITING);
    database_run(file, "UPDATE tournament SET decision = ? WHERE decision = 0", "i",
                 (int64_t)decision);
    return database_end(file, true, error);
}

static bool read_game(Database *file, const Tournament *tournament, sqlite3_stmt *row,
                      TournamentGame *game) {
    enum { NUMBER, BOTS, DEAL = BOTS + PLAYERS, WINNER, MOVES, TIMES, FORFEIT, ERRORS };
    game->number = column_within(file, row, NUMBER, 1, MAX_TOURNAMENT_GAMES);
    game->deal = column_within(file, row, DEAL, 0, UINT32_MAX);
    game->winner = column_within(file, row, WINNER, 0, 1);
    game->moves = column_text(row, MOVES);
    game->times = column_text(row, TIMES);
    game->forfeit = column_safe(file, row, FORFEIT);
    for (int mob = 0; mob < PLAYERS; mob++) {
        game->bots[mob] = column_within(file, row, BOTS + mob, 0, tournament->entrant_count - 1);
        game->errors[mob] = column_safe(file, row, ERRORS + mob);
    }
    return database_expect(file,
                           game->bots[0] != game->bots[1] && game->errors[0] && game->errors[1]);
}

static bool visit_games(Database *file, const Tournament *tournament, uint32_t first, uint32_t last,
                        int bot, GameVisitor *visit, void *context, Error *error) {
    database_begin(file, READING);
    sqlite3_stmt *rows = database_query(
        file,
        "SELECT number, bot_a, bot_b, deal, winner, moves, times, forfeit, errors_a, errors_b"
        " FROM games WHERE number BETWEEN ?1 AND ?2 AND (?3 IS NULL OR ?3 IN (bot_a, bot_b))"
        " ORDER BY number",
        "iin", (int64_t)first, (int64_t)last, (int64_t)bot);
    bool ok = true;
    for (TournamentGame game;
         ok && database_row(file, rows) && read_game(file, tournament, rows, &game);) {
        ok = visit(context, &game, error);
    }
    return database_end(file, ok, error);
}

bool tournament_games(Database *file, const Tournament *tournament, uint32_t first, uint32_t last,
                      GameVisitor *visit, void *context, Error *error) {
    return visit_games(file, tournament, first, last, NOBODY, visit, context, error);
}

bool tournament_games_of(Database *file, const Tournament *tournament, int bot, GameVisitor *visit,
                         void *context, Error *error) {
    return visit_games(file, tournament, 0, UINT32_MAX, bot, visit, context, error);
}

bool tournament_record(const Tournament *tournament, const TournamentGame *game, Record *record,
                       Error *error) {
    *record = record_new(&tournament->rules, game->deal);
    for (unsigned mob = 0; mob < PLAYERS; mob++) {
        record->players[mob] = seat_of(SEAT_BOT, tournament->entrants[game->bots[mob]].name.text);
    }
    if (!record_read_moves(record, span_of(game->moves), error)) {
        return fail_within(error, "game %u", game->number);
    }
    if (game->forfeit && record->ending == UNFINISHED) {
        record->ending = FORFEITED;
        record->winner = (int)game->winner;
        record->forfeit = game->forfeit;
        return true;
    }
    return (!game->forfeit && record->winner == (int)game->winner) ||
           refuse(error, "game %u: its result does not follow from its moves", game->number);
}
