#include "course/pairs.h"

#include "bots/played_game.h"

/* The lowest goes first. */
enum { FOR_ACTIVE_VERSION, FOR_GRADE, FOR_LADDER, FOR_OTHER_VERSION };

enum { PAIRS_BETWEEN_LEVELS = 20 };

typedef struct {
    const char *purpose;
    int64_t grade;
    int64_t priority;
    uint32_t seed;
} Series;

static void add_series(Course *course, Series series, uint32_t first, uint32_t second,
                       uint32_t count) {
    for (uint32_t pair = 0; pair < count; pair++) {
        database_run(course->file,
                     "INSERT INTO pairs (version_a, version_b, deal, purpose, grade, priority)"
                     " VALUES (?, ?, ?, ?, ?, ?)",
                     "iiitni", (int64_t)first, (int64_t)second,
                     (int64_t)deal_of_pair(series.seed, pair), series.purpose, series.grade,
                     series.priority);
    }
}

static Series usual_series(const Course *course) {
    return (Series){"levels", NO_GRADE, FOR_ACTIVE_VERSION, course_seed(course, "levels", 0, 0)};
}

static void add_against_each_level(Course *course, Series series, uint32_t version) {
    for (uint32_t level = 1; level <= course->settings.level_count; level++) {
        add_series(course, series, version, level, course->settings.games / 2);
    }
}

void pairs_add_between_levels(Course *course) {
    Series series = usual_series(course);
    series.priority = FOR_GRADE;
    for (uint32_t level = 2; level <= course->settings.level_count; level++) {
        add_series(course, series, level, level - 1, PAIRS_BETWEEN_LEVELS);
    }
}

void pairs_add_against_levels(Course *course, uint32_t version) {
    add_against_each_level(course, usual_series(course), version);
}

void pairs_add_for_grade(Course *course, uint32_t version, int64_t grade, uint32_t seed) {
    add_against_each_level(course, (Series){"grade", grade, FOR_GRADE, seed}, version);
}

void pairs_add_for_ladder(Course *course, Pairing pairing) {
    Database *file = course->file;
    int64_t count = database_number(file, database_query(file, "SELECT max(id) FROM pairs", ""), 0);
    Series series = {"ladder", NO_GRADE, FOR_LADDER, course_seed(course, "ladder", count, 0)};
    add_series(course, series, pairing.versions[0], pairing.versions[1], 1);
}

void pairs_prefer_active(Course *course, uint32_t student) {
    database_run(
        course->file,
        "UPDATE pairs SET priority ="
        "  CASE version_a WHEN (SELECT active FROM entrants WHERE id = ?1) THEN ?2 ELSE ?3 END"
        " WHERE version_a IN (SELECT id FROM versions WHERE entrant = ?1)"
        "  AND purpose = 'levels' AND wins IS NULL",
        "iii", (int64_t)student, (int64_t)FOR_ACTIVE_VERSION, (int64_t)FOR_OTHER_VERSION);
}

/* A worker that was killed may have stored one or both of its games. */
static void read_deal_and_winners(Database *file, GamePair *pair) {
    sqlite3_stmt *query = database_query(file, "SELECT deal FROM pairs WHERE id = ?", "i",
                                         (int64_t)pair->first_game / 2 + 1);
    pair->deal = (uint32_t)database_number(file, query, 0);
    for (unsigned second = 0; second < 2; second++) {
        query = database_query(file, "SELECT winner != 0 FROM games WHERE number = ?", "i",
                               (int64_t)pair->first_game + second);
        pair->winners[second] = (int)database_number(file, query, NOBODY);
    }
}

bool pairs_next(Course *course, PairFilter *is_free, void *context, OwedPair *owed) {
    Database *file = course->file;
    sqlite3_stmt *row =
        database_query(file,
                       "SELECT id, version_a, version_b, priority, (SELECT entrant FROM versions "
                       "WHERE id = version_a)"
                       " FROM pairs WHERE priority IS NOT NULL ORDER BY priority, id",
                       "");
    while (database_row(file, row)) {
        *owed =
            (OwedPair){.pair = {.first_game = 2 * column_within(file, row, 0, 1, INT32_MAX) - 1,
                                .pairing.versions = {column_within(file, row, 1, 1, INT32_MAX),
                                                     column_within(file, row, 2, 1, INT32_MAX)}},
                       .is_for_ladder = column_number(row, 3) == FOR_LADDER,
                       .can_wait = column_number(row, 3) == FOR_OTHER_VERSION,
                       .student = column_within(file, row, 4, 1, ENTRANT_IDS - 1)};
        if (is_free(context, owed)) {
            sqlite3_reset(row);
            read_deal_and_winners(file, &owed->pair);
            return true;
        }
    }
    return false;
}

/* The result is counted from the stored games, so the two cannot disagree. */
void pairs_finish(Course *course, const GamePair *pair) {
    database_run(course->file,
                 "UPDATE pairs SET priority = NULL, (wins, forfeits) = ("
                 "  SELECT sum(won), sum(NOT won AND is_forfeit) FROM ("
                 "    SELECT winner = (number - ?1) AS won, forfeit_kind IS NOT NULL AS is_forfeit"
                 "    FROM games WHERE number IN (?1, ?1 + 1)))"
                 " WHERE id = ?1 / 2 + 1",
                 "i", (int64_t)pair->first_game);
}

uint32_t pairs_owed_games(Course *course) {
    Database *file = course->file;
    return (uint32_t)database_number(
        file, database_query(file, "SELECT 2 * count(*) FROM pairs WHERE priority IS NOT NULL", ""),
        0);
}

LevelScores pairs_scores(Course *course, uint32_t version, int64_t grade) {
    Database *file = course->file;
    sqlite3_stmt *row =
        database_query(file,
                       "SELECT version_b, sum(wins), 2 * count(*), sum(forfeits)"
                       " FROM pairs WHERE version_a = ? AND purpose = ? AND grade IS ?"
                       " AND wins IS NOT NULL GROUP BY version_b",
                       "itn", (int64_t)version, grade == NO_GRADE ? "levels" : "grade", grade);
    LevelScores scores = {0};
    uint32_t games = 0;
    while (database_row(file, row)) {
        LevelScore *score =
            &scores.against[column_within(file, row, 0, 1, course->settings.level_count) - 1];
        *score = (LevelScore){column_within(file, row, 1, 0, MAX_LEVEL_GAMES),
                              column_within(file, row, 2, 0, MAX_LEVEL_GAMES),
                              column_within(file, row, 3, 0, MAX_LEVEL_GAMES)};
        games += score->games;
    }
    scores.is_complete = games == course->settings.games * course->settings.level_count;
    return scores;
}

void write_forfeits(Course *course, uint32_t version, int64_t grade, Text *text) {
    Database *file = course->file;
    sqlite3_stmt *row =
        database_query(file,
                       "SELECT count(*), forfeit, min(number) FROM pairs JOIN games ON number IN "
                       "(2 * id - 1, 2 * id)"
                       " WHERE pairs.version_a = ? AND purpose = ? AND grade IS ? AND forfeits > 0"
                       "  AND forfeit IS NOT NULL AND winner = number % 2",
                       "itn", (int64_t)version, grade == NO_GRADE ? "levels" : "grade", grade);
    if (database_row(file, row) && column_number(row, 0) > 0) {
        text_addf(text, "It forfeited %d of its %u games against the levels. In the first it %s.",
                  sqlite3_column_int(row, 0), course->settings.games * course->settings.level_count,
                  column_safe_text(file, row, 1));
    }
}
