#include "arena/standings.h"

#include "arena/csv.h"
#include "arena/plan.h"
#include "arena/settings.h"
#include "support/amount.h"
#include "system/file.h"
#include "json/writer.h"

#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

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

static bool check_belongs(const Tournament *first, const Tournament *other, const bool *seen,
                          Error *error) {
    Lineup ours = lineup_of(first);
    Lineup theirs = lineup_of(other);
    if (!settings_check_same(other, first, error)) {
        return false;
    }
    if (other->entrant_count != first->entrant_count || memcmp(&ours, &theirs, sizeof ours) != 0) {
        return refuse(
            error,
            "it left out other bots than the first file did, so its schedule is not the same");
    }
    if (other->shards != first->shards) {
        return refuse(error, "it is one of %u shards, and the first file is one of %u",
                      other->shards, first->shards);
    }
    return !seen[other->shard] ||
           refuse(error, "its games (shard %u/%u) are in an earlier file too", other->shard,
                  other->shards);
}

static bool add_file(Standings *standings, const char *path, bool *seen, Error *error) {
    Tournament later = {0};
    Tournament *tournament = standings->tally ? &later : &standings->tournament;
    Database *file = open_tournament(path, tournament, error);
    bool ok = file && (check_belongs(&standings->tournament, tournament, seen, error) ||
                       fail_within(error, "%.200s", path));
    if (ok) {
        seen[tournament->shard] = true;
        standings->tally =
            standings->tally ? standings->tally : tally_new(tournament->entrant_count);
        ok = standings->tally ? tournament_games(file, tournament, 0, UINT32_MAX, tally_game,
                                                 standings->tally, error)
                              : fail_no_memory(error);
    }
    database_close(file);
    tournament_free(&later);
    return ok;
}

static int by_rank(const void *left_row, const void *right_row) {
    const Standing *left = left_row;
    const Standing *right = right_row;
    if (left->elo != right->elo) {
        return right->elo - left->elo;
    }
    return left->wins != right->wins ? (left->wins < right->wins ? 1 : -1)
                                     : (int)left->bot - (int)right->bot;
}

static bool rank_bots(Standings *standings, Error *error) {
    const Tally *tally = standings->tally;
    Lineup lineup = lineup_of(&standings->tournament);
    Rating ratings[MAX_BOTS];
    if (!succeeded(fit_ratings(tally, lineup.bots, lineup.count, ratings), error)) {
        return false;
    }
    for (unsigned i = 0; i < lineup.count; i++) {
        unsigned bot = lineup.bots[i];
        Rating rating = ratings[i];
        standings->rows[i] = (Standing){bot,
                                        tally_wins(tally, bot),
                                        tally_losses(tally, bot),
                                        tally->forfeits[bot],
                                        (int)lround(rating.elo),
                                        (int)floor(rating.elo - rating.margin),
                                        (int)ceil(rating.elo + rating.margin)};
    }
    standings->count = lineup.count;
    qsort(standings->rows, standings->count, sizeof *standings->rows, by_rank);
    return true;
}

bool standings_load(Standings *standings, char *const *paths, unsigned count, Error *error) {
    bool seen[MAX_SHARDS + 1] = {0};
    bool ok = add_file(standings, paths[0], seen, error);
    for (unsigned i = 1; ok && i < count; i++) {
        ok = add_file(standings, paths[i], seen, error);
    }
    if (ok) {
        json_t *settings = json_loads(standings->tournament.settings, 0, NULL);
        standings->sprt_elo = (uint32_t)json_integer_value(json_object_get(settings, "sprt-elo"));
        json_decref(settings);
    }
    return ok && rank_bots(standings, error);
}

void standings_free(Standings *standings) {
    tournament_free(&standings->tournament);
    free(standings->tally);
}

bool standings_complete(const Standings *standings) {
    return standings->tally->games == standings->tournament.planned ||
           standings->tournament.decision != UNDECIDED;
}

void write_summary(const Standings *standings, Text *text) {
    const Tournament *tournament = &standings->tournament;
    const char *first = tournament->entrants[0].name.text;
    const char *second = tournament->entrants[1].name.text;
    if (standings_complete(standings)) {
        text_addf(text, "%s games.", AMOUNT(standings->tally->games));
    } else {
        text_addf(text, "Incomplete: %s of %s games.", AMOUNT(standings->tally->games),
                  AMOUNT(tournament->planned));
        if (tournament->shards > 1) {
            text_addf(text, " They are split over %u shards, whose files 'arena report' merges.",
                      tournament->shards);
        }
    }
    if (tournament->decision == ACCEPTED) {
        text_addf(text, " The test is decided: %s is stronger than %s.", first, second);
    } else if (tournament->decision == REJECTED) {
        text_addf(text, " The test is decided: %s is not %u Elo stronger than %s.", first,
                  standings->sprt_elo, second);
    } else if (standings->sprt_elo > 0) {
        text_add(text, " The test is undecided.");
    }
}

static void put_sprt(JsonWriter *json, const Standings *standings) {
    static const char *const results[] = {"undecided", "stronger", "not_stronger"};
    if (standings->sprt_elo == 0) {
        put_null(json, "sprt");
        return;
    }
    double evidence =
        sprt_evidence(tally_versus(standings->tally, 0, 1)->pairs, standings->sprt_elo);
    put_object(json, "sprt");
    put_string(json, "result", results[standings->tournament.decision]);
    put_number(json, "elo", standings->sprt_elo);
    put_real(json, "llr", round(evidence * 100) / 100);
    put_end(json);
}

static void put_entrant(JsonWriter *json, const Entrant *entrant) {
    put_string(json, "name", entrant->name.text);
    put_string(json, "bot", entrant->command);
}

static void put_row(JsonWriter *json, const Standings *standings, const Standing *row) {
    put_object(json, NULL);
    put_entrant(json, &standings->tournament.entrants[row->bot]);
    put_number(json, "wins", row->wins);
    put_number(json, "losses", row->losses);
    put_number(json, "forfeits", row->forfeits);
    put_number(json, "elo", row->elo);
    put_number(json, "elo_low", row->elo_low);
    put_number(json, "elo_high", row->elo_high);
    put_array(json, "wins_against");
    for (unsigned i = 0; i < standings->count; i++) {
        put_number(json, NULL,
                   tally_versus(standings->tally, row->bot, standings->rows[i].bot)->wins);
    }
    put_end(json);
    put_end(json);
}

void put_standings(JsonWriter *json, const Standings *standings) {
    const Tournament *tournament = &standings->tournament;
    put_number(json, "games", standings->tally->games);
    put_number(json, "planned", tournament->planned);
    put_bool(json, "complete", standings_complete(standings));
    put_array(json, "standings");
    for (unsigned i = 0; i < standings->count; i++) {
        put_row(json, standings, &standings->rows[i]);
    }
    put_end(json);
    put_array(json, "left_out");
    for (unsigned bot = 0; bot < tournament->entrant_count; bot++) {
        if (tournament->entrants[bot].left_out) {
            put_object(json, NULL);
            put_entrant(json, &tournament->entrants[bot]);
            put_string(json, "reason", tournament->entrants[bot].left_out);
            put_end(json);
        }
    }
    put_end(json);
    put_sprt(json, standings);
}

void write_standings_csv(const Standings *standings, Text *text) {
    text_add(text, "rank,name,bot,wins,losses,forfeits,elo,elo_low,elo_high\r\n");
    for (unsigned i = 0; i < standings->count; i++) {
        const Standing *row = &standings->rows[i];
        text_addf(text, "%u,", i + 1);
        csv_write_text(text, standings->tournament.entrants[row->bot].name.text);
        text_add(text, ",");
        csv_write_text(text, standings->tournament.entrants[row->bot].command);
        text_addf(text, ",%u,%u,%u,%d,%d,%d\r\n", row->wins, row->losses, row->forfeits, row->elo,
                  row->elo_low, row->elo_high);
    }
}
