#include "report/results.h"

#include "match/seat.h"
#include "runner/same_schedule.h"
#include "system/file.h"

#include <stdlib.h>

Database *open_tournament(const char *path, Tournament *tournament, Error *error) {
    Database *file = file_has_contents(path, error)
                         ? database_open(path, &tournament_schema, READING, error)
                         : NULL;
    if (file && !tournament_read(file, tournament, error)) {
        database_close(file);
        return NULL;
    }
    return file;
}

/* `seen` says which shards the earlier files hold. */
static bool add_shard(TournamentResults *results, Database *file, const Tournament *shard,
                      bool *seen, Error *error) {
    if (!check_same_schedule(&results->tournament, shard, error)) {
        return false;
    }
    if (seen[shard->shard]) {
        return refuse(error, "its games (shard %u/%u) are in an earlier file too", shard->shard,
                      shard->shards);
    }
    seen[shard->shard] = true;
    return tally_add_file(results->tally, file, shard, MAX_TOURNAMENT_GAMES, error);
}

static bool add_later_files(TournamentResults *results, Error *error) {
    bool seen[MAX_SHARDS + 1] = {0};
    seen[results->tournament.shard] = true;
    bool ok = true;
    for (unsigned i = 1; ok && i < results->path_count; i++) {
        Tournament shard = {0};
        Database *file = open_tournament(results->paths[i], &shard, error);
        ok = file && (add_shard(results, file, &shard, seen, error) ||
                      fail_within(error, "%.200s", results->paths[i]));
        database_close(file);
        tournament_free(&shard);
    }
    return ok;
}

bool results_load(TournamentResults *results, char *const *paths, unsigned count, Error *error) {
    Tournament *tournament = &results->tournament;
    results->paths = paths;
    results->path_count = count;
    Database *file = open_tournament(paths[0], tournament, error);
    results->tally = file ? tally_of_file(file, tournament, MAX_TOURNAMENT_GAMES, error) : NULL;
    database_close(file);
    if (!results->tally) {
        return false;
    }
    for (unsigned i = 0; i < tournament->entrant_count; i++) {
        results->names[i] = tournament->entrants[i].name.text;
    }
    results->settings = settings_of(tournament);
    Lineup lineup = lineup_of(tournament);
    return (settings_check_known(tournament, error) || fail_within(error, "%.200s", paths[0])) &&
           add_later_files(results, error) &&
           standings_rank(&results->standings, results->tally, &lineup, error);
}

void results_free(TournamentResults *results) {
    tournament_free(&results->tournament);
    free(results->tally);
}

bool results_complete(const TournamentResults *results) {
    return results->tally->games == results->tournament.planned ||
           results->tournament.decision != UNDECIDED;
}

bool results_games(const TournamentResults *results, int entrant, GameVisitor *visit, void *context,
                   Error *error) {
    bool ok = true;
    for (unsigned i = 0; ok && i < results->path_count; i++) {
        Tournament shard = {0};
        Database *file = open_tournament(results->paths[i], &shard, error);
        GameQuery query = {.entrant = entrant == NOBODY ? NULL : &shard.entrants[entrant]};
        ok = file &&
             (shard.entrant_count == results->tournament.entrant_count ||
              refuse(error, "%.200s: it was updated meanwhile: try again", results->paths[i])) &&
             tournament_games(file, &shard, query, visit, context, error);
        database_close(file);
        tournament_free(&shard);
    }
    return ok;
}

Level level_of_entrant(const Tournament *tournament, unsigned entrant) {
    const Version *version = graded_version(tournament, entrant);
    const char *command = text_string(&version->source);
    Level level = {0};
    Error ignored;
    bool is_ours = !version->is_submission && names_computer(command) &&
                   computer_level_read(command, &level, &ignored);
    return is_ours ? level : (Level){0};
}

bool percent_against_level(const TournamentResults *results, unsigned entrant, Level level,
                           double *percent) {
    uint32_t wins = 0;
    uint32_t games = 0;
    for (unsigned other = 0; other < results->tournament.entrant_count; other++) {
        if (level_of_entrant(&results->tournament, other).tenths == level.tenths) {
            wins += tally_versus(results->tally, entrant, other)->wins;
            games += tally_games_between(results->tally, entrant, other);
        }
    }
    *percent = games > 0 ? 100.0 * wins / games : 0;
    return games > 0;
}
