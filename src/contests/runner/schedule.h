/* A schedule says which games are needed next. The runner plays them, and knows nothing else about
 * the kind of tournament. */
#pragma once

#include "store/tournament.h"

/* One deal, to be played from both sides. */
typedef struct {
    uint32_t first_game; /* The number of its first game. The second has the next number. */
    Pairing pairing;
    uint32_t deal;
    int winners[2]; /* The mob that won each game, or NOBODY if that game is still to be played. */
    uint32_t task;  /* Only with TASK_READY: the schedule's own number for it. */
} GamePair;

typedef enum {
    PAIR_READY,
    TASK_READY, /* Other work that needs a core, such as building a bot. */
    NO_PAIR,    /* None is needed now. One may be once the pairs in play have finished. */
    SCHEDULE_FAILED,
} NextPair;

/* Each kind of schedule is a struct that starts with this one. The runner makes one call at a time,
 * and leaves the tournament's file alone meanwhile, so a schedule needs no lock. */
typedef struct Schedule Schedule;
struct Schedule {
    NextPair (*next)(Schedule *schedule, GamePair *pair, Error *error);
    /* Called once both games of a pair are stored. May be null. */
    bool (*finished)(Schedule *schedule, const GamePair *pair, Error *error);
    /* Needed only with TASK_READY. Unlike the others, it may run at the same time as any call. */
    bool (*do_task)(Schedule *schedule, uint32_t task, Error *error);
};
