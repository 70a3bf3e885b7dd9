#include "store/tournament.h"

#include "scenario/scenario.h"
#include "support/assertions.h"
#include "support/list.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

Version *tournament_add_version(Tournament *tournament, unsigned entrant, Error *error) {
    if (tournament->version_count == MAX_VERSIONS) {
        error_set(error, ERROR_REFUSED, "too many versions of bots: the limit is %d", MAX_VERSIONS);
        return NULL;
    }
    Version *versions = list_reserve(tournament->versions, &tournament->version_capacity,
                                     tournament->version_count + 1, sizeof *versions);
    if (!versions) {
        error_set(error, ERROR_SYSTEM, "out of memory");
        return NULL;
    }
    tournament->versions = versions;
    versions[tournament->version_count] = (Version){.entrant = entrant};
    return &versions[tournament->version_count++];
}

bool tournament_add_pairing(Tournament *tournament, Pairing pairing, Error *error) {
    Pairing *pairings = list_reserve(tournament->pairings, &tournament->pairing_capacity,
                                     tournament->pairing_count + 1, sizeof *pairings);
    if (!pairings) {
        return fail_no_memory(error);
    }
    tournament->pairings = pairings;
    pairings[tournament->pairing_count++] = pairing;
    return true;
}

const Version *graded_version(const Tournament *tournament, unsigned entrant) {
    const Version *active = active_version(tournament, entrant);
    return active ? active : latest_version(tournament, entrant);
}

unsigned version_number(const Tournament *tournament, const Version *version) {
    unsigned number = 0;
    for (const Version *each = tournament->versions; each <= version; each++) {
        number += each->entrant == version->entrant && each->source.length > 0;
    }
    return version->source.length > 0 ? number : 0;
}

Name without_number(Name name) {
    char *mark = strrchr(name.text, '#');
    if (mark && mark > name.text + 1 && mark[-1] == ' ' && mark[1] &&
        !mark[1 + strspn(mark + 1, "0123456789")]) {
        mark[-1] = '\0';
    }
    return name;
}

Lineup lineup_of(const Tournament *tournament) {
    Lineup lineup = {0};
    for (unsigned entrant = 0; entrant < tournament->entrant_count; entrant++) {
        if (takes_part(tournament, entrant)) {
            lineup.entrants[lineup.count++] = entrant;
        }
    }
    return lineup;
}

void tournament_free(Tournament *tournament) {
    text_free(&tournament->settings);
    for (unsigned i = 0; i < tournament->entrant_count; i++) {
        text_free(&tournament->entrants[i].details);
    }
    for (size_t i = 0; i < tournament->version_count; i++) {
        Version *version = &tournament->versions[i];
        text_free(&version->source);
        text_free(&version->entry);
        text_free(&version->warnings);
        text_free(&version->log);
    }
    free(tournament->versions);
    free(tournament->pairings);
    memset(tournament, 0, sizeof *tournament);
}

/* The invariants: an entrant's versions are its own, an active one has no fault, one who is left
 * out has a reason, and at least two take part. */
static bool is_consistent(const Tournament *tournament) {
    for (unsigned i = 0; i < tournament->entrant_count; i++) {
        const Entrant *entrant = &tournament->entrants[i];
        if (entrant->latest >= tournament->version_count ||
            entrant->active >= (int)tournament->version_count) {
            return false;
        }
        const Version *graded = graded_version(tournament, i);
        if (latest_version(tournament, i)->entrant != i || graded->entrant != i ||
            takes_part(tournament, i) != (graded->fault.kind == NO_FAULT)) {
            return false;
        }
    }
    return lineup_of(tournament).count >= PLAYERS;
}

/* Saving. */

static void save_entrants(Database *file, const Tournament *tournament) {
    for (unsigned i = 0; i < tournament->entrant_count; i++) {
        const Entrant *entrant = &tournament->entrants[i];
        database_run(file,
                     "INSERT INTO entrants VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (id) DO UPDATE"
                     " SET name = ?2, details = ?3, latest = ?4, active = ?5",
                     "ittin", (int64_t)i, entrant->name.text, text_string(&entrant->details),
                     (int64_t)entrant->latest, (int64_t)entrant->active);
    }
}

static void save_versions(Database *file, const Tournament *tournament) {
    for (size_t i = 0; i < tournament->version_count; i++) {
        const Version *version = &tournament->versions[i];
        database_run(file,
                     "INSERT INTO versions VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)"
                     " ON CONFLICT (id) DO UPDATE SET source = ?4, fingerprint = ?5, entry = ?6,"
                     " warnings = ?7, log = ?8, fault_kind = ?9, fault = ?10",
                     "iiittttttt", (int64_t)i, (int64_t)version->entrant,
                     (int64_t)version->is_submission, text_string(&version->source),
                     version->fingerprint, text_string(&version->entry),
                     text_string(&version->warnings), text_string(&version->log),
                     fault_kind_name(version->fault.kind), version->fault.words);
    }
}

static void save_new_pairings(Database *file, const Tournament *tournament) {
    int64_t stored =
        database_number(file, database_query(file, "SELECT count(*) FROM pairings", ""), 0);
    for (int64_t i = stored; i < (int64_t)tournament->pairing_count; i++) {
        const Pairing *pairing = &tournament->pairings[i];
        database_run(file, "INSERT INTO pairings VALUES (?, ?, ?)", "iii", (int64_t)pairing->place,
                     (int64_t)pairing->versions[0], (int64_t)pairing->versions[1]);
    }
}

static int64_t count_rows(Database *file) {
    return database_number(
        file,
        database_query(
            file, "SELECT (SELECT count(*) FROM versions) + (SELECT count(*) FROM pairings)", ""),
        0);
}

bool tournament_save(Database *file, const Tournament *tournament, Error *error) {
    ASSERT(is_consistent(tournament));
    Text scenario = {0};
    write_scenario(&tournament->rules, &scenario);
    database_begin(file, WRITING);
    if (count_rows(file) == tournament->stored_rows) {
        database_run(file,
                     "INSERT INTO tournament VALUES (1, ?1, ?2, ?3, ?4, ?5, ?6)"
                     " ON CONFLICT (id) DO UPDATE SET planned = ?5, decision = ?6",
                     "ttiiii", text_string(&tournament->settings), text_string(&scenario),
                     (int64_t)tournament->shard, (int64_t)tournament->shards,
                     (int64_t)tournament->planned, (int64_t)tournament->decision);
        save_entrants(file, tournament);
        save_versions(file, tournament);
        save_new_pairings(file, tournament);
    }
    bool ok = succeeded(scenario.status, error);
    text_free(&scenario);
    return database_end(file, ok, error);
}

bool tournament_decide(Database *file, Decision decision, Error *error) {
    database_begin(file, WRITING);
    database_run(file, "UPDATE tournament SET decision = ? WHERE decision = 0", "i",
                 (int64_t)decision);
    return database_end(file, true, error);
}

/* Reading. A file may come from anyone, so every number and text is checked. */

static bool read_text(Database *file, sqlite3_stmt *row, int column, Text *text, Error *error) {
    text_add(text, column_safe_text(file, row, column));
    return succeeded(text->status, error);
}

static bool read_entrants(Database *file, Tournament *tournament, Error *error) {
    enum { ID, NAME, DETAILS, LATEST, ACTIVE };
    sqlite3_stmt *row = database_query(
        file, "SELECT id, name, details, latest, active FROM entrants ORDER BY id", "");
    bool ok = true;
    while (ok && database_row(file, row) &&
           database_expect(file, tournament->entrant_count < MAX_BOTS &&
                                     column_number(row, ID) == tournament->entrant_count &&
                                     name_is_safe(column_text(row, NAME)))) {
        Entrant *entrant = &tournament->entrants[tournament->entrant_count++];
        JOIN_INTO(entrant->name.text, column_text(row, NAME));
        entrant->latest = column_within(file, row, LATEST, 0, MAX_VERSIONS);
        entrant->active = column_number(row, ACTIVE) == NO_VERSION
                              ? NO_VERSION
                              : (int)column_within(file, row, ACTIVE, 0, MAX_VERSIONS);
        ok = read_text(file, row, DETAILS, &entrant->details, error);
    }
    return ok && database_expect(file, tournament->entrant_count > 0);
}

static bool read_version(Database *file, sqlite3_stmt *row, Tournament *tournament, Error *error) {
    enum { ENTRANT = 1, IS_SUBMISSION, SOURCE, FINGERPRINT, ENTRY, WARNINGS, LOG, KIND, FAULT };
    Version *version = tournament_add_version(
        tournament, column_within(file, row, ENTRANT, 0, tournament->entrant_count - 1), error);
    if (!version) {
        return false;
    }
    FaultKind kind = NO_FAULT;
    database_expect(file, fault_kind_read((const char *)sqlite3_column_text(row, KIND), &kind));
    version->fault = fault_of(kind, column_safe_text(file, row, FAULT));
    version->is_submission = column_within(file, row, IS_SUBMISSION, 0, 1);
    JOIN_INTO(version->fingerprint, column_text(row, FINGERPRINT));
    return read_text(file, row, SOURCE, &version->source, error) &&
           read_text(file, row, ENTRY, &version->entry, error) &&
           read_text(file, row, WARNINGS, &version->warnings, error) &&
           read_text(file, row, LOG, &version->log, error);
}

static bool read_versions(Database *file, Tournament *tournament, Error *error) {
    sqlite3_stmt *row = database_query(file,
                                       "SELECT id, entrant, is_submission, source, fingerprint,"
                                       " entry, warnings, log, fault_kind, fault"
                                       " FROM versions ORDER BY id",
                                       "");
    bool ok = true;
    while (ok && database_row(file, row) &&
           database_expect(file, column_number(row, 0) == (int64_t)tournament->version_count)) {
        ok = read_version(file, row, tournament, error);
    }
    return ok && database_expect(file, is_consistent(tournament));
}

static bool read_pairings(Database *file, Tournament *tournament, Error *error) {
    sqlite3_stmt *row =
        database_query(file, "SELECT place, version_a, version_b FROM pairings ORDER BY place", "");
    uint32_t last = (uint32_t)tournament->version_count - 1;
    bool ok = true;
    while (ok && database_row(file, row)) {
        Pairing pairing = {
            {column_within(file, row, 1, 0, last), column_within(file, row, 2, 0, last)},
            column_within(file, row, 0, 0, MAX_TOURNAMENT_GAMES / 2)};
        ok = database_expect(file, pairing.versions[0] != pairing.versions[1]) &&
             tournament_add_pairing(tournament, pairing, error);
    }
    return ok;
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

static bool read_settings(Database *file, Tournament *tournament, Error *error) {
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
    text_add(&tournament->settings, column_text(row, SETTINGS));
    return succeeded(tournament->settings.status, error);
}

bool tournament_read(Database *file, Tournament *tournament, Error *error) {
    database_begin(file, READING);
    bool ok = read_settings(file, tournament, error) && read_entrants(file, tournament, error) &&
              read_versions(file, tournament, error) && read_pairings(file, tournament, error);
    tournament->stored_rows = (int64_t)(tournament->version_count + tournament->pairing_count);
    return database_end(file, ok, error);
}
