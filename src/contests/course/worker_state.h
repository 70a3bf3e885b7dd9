/* What the worker's threads share. Only worker.c and tasks.c include this. */
#pragma once

#include "course/build_list.h"
#include "course/builds.h"
#include "course/ranking.h"
#include "runner/schedule.h"
#include "support/tasks.h"
#include "system/threads.h"

#include <pthread.h>

typedef struct {
    uint32_t first_game; /* 0 if this place is free. */
    uint32_t payer;      /* The student whose share it is taken from; 0 for the ladder. */
    double started;
} PairInPlay;

typedef struct {
    Schedule schedule;
    unsigned jobs;
    Reporter reporter;
    Builds builds;
    char level_commands[MAX_COURSE_LEVELS][32];

    pthread_mutex_t lock; /* For the course's file, and the fields below. */
    Course *course;
    BuildList built;
    PairInPlay pairs_in_play[MAX_JOBS];
    /* By student: when the time that their games have taken will have been paid off. */
    double in_debt_until[ENTRANT_IDS];
    /* By student: until when their uploads wait behind games. It is infinite during a check. */
    double rests_until[ENTRANT_IDS];

    int64_t seen_change; /* From database_version. */
    bool is_idle;        /* Nothing was owed, and nothing has happened since. */
    double idle_until;
    Moment next_deadline; /* 0 to look for deadlines that have passed at once. */

    Ranking *ranking; /* Null until the first has been made. */
    bool is_ranking;
    bool has_new_results; /* Since the ranking was loaded. */
    bool has_new_bots;    /* One may lack a rating, so rank again before pairing. */
    double next_ranking;

    bool shows_progress;
    Progress progress;
    uint32_t games_played;
} Worker;
