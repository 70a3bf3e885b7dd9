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
    Schedule schedule;
    unsigned jobs;
    Reporter reporter;
    Builds builds;
    char level_commands[MAX_COURSE_LEVELS][32];

    pthread_mutex_t lock; /* For the course's file, and the fields below. */
    Course *course;
    BuildList built;
    uint32_t pairs_in_play[MAX_JOBS]; /* Their first games' numbers, or 0. */
    /* By student: until when their uploads wait behind games. It is infinite during a check. */
    double rests_until[ENTRANT_IDS];

    int64_t seen_change; /* From database_version. */
    bool is_idle;        /* Nothing was owed, and nothing has happened since. */
    double idle_until;
    Moment next_deadline; /* 0 to look for deadlines that have passed at once. */

    Ranking *ranking; /* Null until the first has been made. */
    bool is_ranking;
    bool has_new_results; /* Since the ranking was loaded. */
    bool has_new_bots;    /* The same, for what the ladder cannot pair without. */
    double next_ranking;

    bool shows_progress;
    Progress progress;
    uint32_t games_played;
} Worker;
