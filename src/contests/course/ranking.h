/* The ratings of the active versions, from their games against the levels and each other. It is
 * made in three steps, so that the slow one needs no access to the file. */
#pragma once

#include "course/course.h"
#include "rating/standings.h"
#include "runner/ladder.h"

/* A bot's index here is the same in the tally, the standings and the ladder. */
typedef struct {
    uint32_t versions[MAX_BOTS]; /* In rising order, so the levels come first. */
    Tally *tally;
    Standings standings;
    Ladder ladder;
} Ranking;

/* Null on failure. */
Ranking *ranking_load(Course *course, Error *error);
bool ranking_fit(Ranking *ranking, const CourseSettings *settings, Error *error);
bool ranking_save(const Ranking *ranking, Course *course, Error *error);

/* Adds the pair that the ladder needs most to those that are owed. False if it needs none. */
bool ranking_add_pair(Ranking *ranking, Course *course);

void ranking_free(Ranking *ranking);
