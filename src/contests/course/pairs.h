/* The pairs of games that a course owes, and their results. A pair is one deal, played from both
 * sides. Its row is written before it is played, so none is lost or played twice. */
#pragma once

#include "course/course.h"
#include "runner/schedule.h"

/* Lets each level play the next, so that the ladder has its landmarks from the start. */
void pairs_add_between_levels(Course *course);

/* A new version's games against each level. Every version gets the same deals. */
void pairs_add_against_levels(Course *course, uint32_t version);

/* The same on other deals, for a grade. */
void pairs_add_for_grade(Course *course, uint32_t version, int64_t grade, uint32_t seed);

void pairs_add_for_ladder(Course *course, Pairing pairing);

/* Call this when a student's active version changes. Its games then go first, and those of their
 * other versions wait until all else is done. */
void pairs_prefer_active(Course *course, uint32_t student);

typedef struct {
    GamePair pair;
    uint32_t student; /* Whose version is the first of the two. */
    bool is_for_ladder;
    bool can_wait; /* Its version is no longer active. */
} OwedPair;

/* Gives the most urgent owed pair that `is_free` accepts. False if there is none. */
typedef bool PairFilter(void *context, const OwedPair *owed);
bool pairs_next(Course *course, PairFilter *is_free, void *context, OwedPair *owed);

/* Call this once both games are stored. */
void pairs_finish(Course *course, const GamePair *pair);

uint32_t pairs_owed_games(Course *course);

typedef struct {
    uint32_t wins, games, forfeits;
} LevelScore;

/* What a version has scored so far, in the order of the course's levels. */
typedef struct {
    LevelScore against[MAX_COURSE_LEVELS];
    bool is_complete;
} LevelScores;

/* `grade` is NO_GRADE for the games that every version plays when it is new. */
enum { NO_GRADE = -1 };
LevelScores pairs_scores(Course *course, uint32_t version, int64_t grade);

/* Says how many of those games it forfeited, and why. Nothing if it forfeited none. */
void write_forfeits(Course *course, uint32_t version, int64_t grade, Text *text);
