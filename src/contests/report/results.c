#include "report/results.h"

#include "support/amount.h"
#include "system/file.h"

#include <math.h>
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

static bool check_belongs(const Tournament *first, const Tournament *other, const bool *seen,
                          Error *error) {
    if (!settings_check_same(other, first, true, error) ||
        !lineups_check_same(other, first, error)) {
        return false;
    }
    if (other->shards != first->shards) {
        return refuse(error, "it is one of %u shards, and the first file is one of %u",
                      other->shards, first->shards);
    }
    return !seen[other->shard] ||
           refuse(error, "its games (shard %u/%u) are in an earlier file too", other->shard,
                  other->shards);
}

static bool check_files(Standings *standings, Error *error) {
    bool seen[MAX_SHARDS + 1] = {0};
    bool ok = true;
    for (unsigned i = 0; ok && i < standings->path_count; i++) {
        Tournament later = {0};
        Tournament *tournament = i > 0 ? &later : &standings->tournament;
        Database *file = open_tournament(standings->paths[i], tournament, error);
        ok = file && (check_belongs(&standings->tournament, tournament, seen, error) ||
                      fail_within(error, "%.200s", standings->paths[i]));
        seen[tournament->shard] = true;
        database_close(file);
        tournament_free(&later);
    }
    return ok;
}

typedef struct {
    Tally *tally;
    Choices *choices;
} Counters;

static bool count_game(void *context, const TournamentGame *game, Error *error) {
    const Counters *counters = context;
    return tally_game(counters->tally, game, error) &&
           choices_add_game(counters->choices, game, error);
}

static bool count_games(Standings *standings, Error *error) {
    standings->tally = tally_new(standings->tournament.entrant_count);
    Counters counters = {standings->tally,
                         choices_new(&standings->tournament, &standings->settings)};
    bool ok = ((counters.tally && counters.choices) || fail_no_memory(error)) &&
              standings_games(standings, NOBODY, count_game, &counters, error) &&
              find_similarities(counters.choices, standings->similarities, error);
    choices_free(counters.choices);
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
        Rating rating = ratings[i]; /* Equal ones differ in their last bits, hence two roundings. */
        standings->rows[i] = (Standing){bot,
                                        0,
                                        tally_wins(tally, bot),
                                        tally_losses(tally, bot),
                                        tally->forfeits[bot],
                                        (int)lround(round(rating.elo * 1000) / 1000),
                                        (int)floor(rating.elo - rating.margin),
                                        (int)ceil(rating.elo + rating.margin)};
    }
    standings->count = lineup.count;
    qsort(standings->rows, standings->count, sizeof *standings->rows, by_rank);
    for (unsigned i = 0; i < standings->count; i++) {
        Standing *row = &standings->rows[i];
        bool is_tied = i > 0 && row->elo == row[-1].elo && row->wins == row[-1].wins;
        row->rank = is_tied ? row[-1].rank : i + 1;
    }
    return true;
}

bool standings_load(Standings *standings, char *const *paths, unsigned count, Error *error) {
    standings->paths = paths;
    standings->path_count = count;
    if (!check_files(standings, error)) {
        return false;
    }
    standings->settings = settings_of(&standings->tournament);
    return count_games(standings, error) && rank_bots(standings, error);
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
                  standings->settings.sprt_elo, second);
    } else if (standings->settings.sprt_elo > 0) {
        text_add(text, " The test is undecided.");
    }
}

void write_terms(const Standings *standings, Text *text) {
    static const char *const formats[FORMATS] = {
        "A round robin, in which every bot meets every other.",
        "A gauntlet, in which one bot meets each of the others.",
        "A Swiss tournament, in which each round pairs bots with like results."};
    const Settings *settings = &standings->settings;
    text_addf(text, "%s A pairing has %s%s games%s, each deal from both sides, at %s ms a move.",
              formats[settings->format], settings->sprt_elo > 0 ? "up to " : "",
              AMOUNT(settings->games),
              settings->shares_deals ? ", on the same deals as every other" : "",
              AMOUNT(settings->movetime));
}

bool standings_games(const Standings *standings, int bot, GameVisitor *visit, void *context,
                     Error *error) {
    bool ok = true;
    for (unsigned i = 0; ok && i < standings->path_count; i++) {
        Database *file = database_open(standings->paths[i], &tournament_schema, READING, error);
        ok = file && tournament_games_of(file, &standings->tournament, bot, visit, context, error);
        database_close(file);
    }
    return ok;
}
