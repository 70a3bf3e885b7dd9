#include "course/ranking.h"

#include "course/pairs.h"

#include <stdlib.h>

_Static_assert((int)MAX_STUDENTS + MAX_COURSE_LEVELS <= MAX_BOTS,
               "every entrant must fit on the ladder");

/* One level is about this much stronger than the one below. */
enum { ELO_PER_LEVEL = 500 };

static int by_value(const void *left, const void *right) {
    uint32_t first = *(const uint32_t *)left, second = *(const uint32_t *)right;
    return (first > second) - (first < second);
}

static int index_of(const Ranking *ranking, int64_t version) {
    const uint32_t *found = bsearch(&(uint32_t){(uint32_t)version}, ranking->versions,
                                    ranking->ladder.count, sizeof *found, by_value);
    return found ? (int)(found - ranking->versions) : NOBODY;
}

static void load_versions(Ranking *ranking, Database *file) {
    sqlite3_stmt *row = database_query(
        file, "SELECT active FROM entrants WHERE active IS NOT NULL AND NOT is_dropped ORDER BY 1",
        "");
    while (database_row(file, row) && database_expect(file, ranking->ladder.count < MAX_BOTS)) {
        ranking->versions[ranking->ladder.count++] = column_within(file, row, 0, 1, UINT32_MAX);
    }
}

/* The tally wants a pair as two games, numbered one after the other. */
static void tally_pair(Tally *tally, unsigned first, unsigned second, uint32_t wins) {
    for (uint32_t game = 0; game < 2; game++) {
        tally_add(
            tally,
            &(PlayedGame){.number = game + 1, .entrants = {first, second}, .winner = game >= wins});
    }
}

static void load_pairs(Ranking *ranking, Database *file, unsigned bot) {
    sqlite3_stmt *row = database_query(file,
                                       "SELECT version_b, wins, purpose = 'ladder' FROM pairs"
                                       " WHERE version_a = ? AND purpose IN ('ladder', 'levels')",
                                       "i", (int64_t)ranking->versions[bot]);
    while (database_row(file, row)) {
        int other = index_of(ranking, column_number(row, 0));
        bool is_played = column_number(row, 1) >= 0;
        if (other == NOBODY || !database_expect(file, other != (int)bot)) {
            continue;
        }
        if (is_played) {
            tally_pair(ranking->tally, bot, (unsigned)other, column_within(file, row, 1, 0, 2));
        }
        if (column_number(row, 2) == 1) {
            ladder_add_pair(&ranking->ladder, bot, (unsigned)other);
        }
    }
}

Ranking *ranking_load(Course *course, Error *error) {
    Database *file = course->file;
    Ranking *ranking = calloc(1, sizeof *ranking);
    database_begin(file, READING);
    if (ranking) {
        load_versions(ranking, file);
        ranking->tally = tally_new(ranking->ladder.count);
    }
    bool ok = (ranking && ranking->tally) || fail_no_memory(error);
    for (unsigned bot = 0; ok && bot < ranking->ladder.count; bot++) {
        load_pairs(ranking, file, bot);
    }
    if (!database_end(file, ok, error)) {
        ranking_free(ranking);
        return NULL;
    }
    return ranking;
}

/* The arena's ratings average 0, so they would all sink as the class improves. Here they are
 * shifted to keep the levels' average in place, and a rating means the same in every week. */
static int shift_to_levels(const Standings *standings, const CourseSettings *settings) {
    int total = 0;
    int count = 0;
    for (const Standing *row = standings->rows; row < standings->rows + standings->count; row++) {
        if (row->entrant < settings->level_count) {
            total += ELO_PER_LEVEL * (int)settings->levels[row->entrant].level.tenths / TENTHS -
                     row->elo;
            count++;
        }
    }
    return count > 0 ? total / count : 0;
}

bool ranking_fit(Ranking *ranking, const CourseSettings *settings, Error *error) {
    Lineup lineup = {0};
    for (unsigned bot = 0; bot < ranking->ladder.count; bot++) {
        if (tally_wins(ranking->tally, bot) + tally_losses(ranking->tally, bot) > 0) {
            lineup.entrants[lineup.count++] = bot;
        }
    }
    Standings *standings = &ranking->standings;
    if (lineup.count > 0 && !standings_rank(standings, ranking->tally, &lineup, error)) {
        return false;
    }
    int shift = shift_to_levels(standings, settings);
    for (Standing *row = standings->rows; row < standings->rows + standings->count; row++) {
        row->elo += shift;
        row->elo_low += shift;
        row->elo_high += shift;
        ranking->ladder.rungs[row->entrant].elo = row->elo;
        ranking->ladder.rungs[row->entrant].can_play = row->entrant >= settings->level_count;
    }
    free(ranking->tally);
    ranking->tally = NULL;
    return true;
}

bool ranking_save(const Ranking *ranking, Course *course, Error *error) {
    const Standings *standings = &ranking->standings;
    database_begin(course->file, WRITING);
    for (const Standing *row = standings->rows; row < standings->rows + standings->count; row++) {
        uint32_t version = ranking->versions[row->entrant];
        bool is_settled = is_level_version(course, version) ||
                          (ladder_is_settled(&ranking->ladder, row->entrant) &&
                           pairs_scores(course, version, NO_GRADE).is_complete);
        database_run(course->file, "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)",
                     "iiiiiii", (int64_t)version, (int64_t)row->elo, (int64_t)row->elo_low,
                     (int64_t)row->elo_high, (int64_t)row->wins, (int64_t)row->losses,
                     (int64_t)is_settled);
    }
    return database_end(course->file, true, error);
}

/* A student may have chosen another version since the ranking was loaded. */
static bool can_still_play(Database *file, uint32_t version) {
    sqlite3_stmt *query = database_query(
        file,
        "SELECT active = ?1 AND NOT is_dropped AND rebuild_fault IS NULL"
        " FROM versions JOIN entrants ON entrants.id = entrant WHERE versions.id = ?1",
        "i", (int64_t)version);
    return database_number(file, query, 0) == 1;
}

bool ranking_add_pair(Ranking *ranking, Course *course) {
    Ladder *ladder = &ranking->ladder;
    unsigned bots[PLAYERS];
    while (ladder_choose(ladder, bots)) {
        Pairing pairing = {0};
        for (unsigned seat = 0; seat < PLAYERS; seat++) {
            pairing.versions[seat] = ranking->versions[bots[seat]];
            ladder->rungs[bots[seat]].can_play =
                can_still_play(course->file, pairing.versions[seat]);
        }
        if (ladder->rungs[bots[0]].can_play && ladder->rungs[bots[1]].can_play) {
            ladder_add_pair(ladder, bots[0], bots[1]);
            pairs_add_for_ladder(course, pairing);
            return true;
        }
    }
    return false;
}

void ranking_free(Ranking *ranking) {
    if (ranking) {
        free(ranking->tally);
    }
    free(ranking);
}
