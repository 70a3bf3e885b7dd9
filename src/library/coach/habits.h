/* What a player keeps getting wrong over several games: the kind of move that they chose, and the
 * kind that was better. */
#pragma once

#include "coach/evaluation.h"

typedef struct {
    MoveKind chosen, better;
    unsigned count;
    unsigned missed_wins; /* How many of those moves missed a forced win. */
    float points;         /* The points that those moves lost in total. */
    struct {
        bool missed_win;
        float points;
        uint32_t number; /* The game's number, as passed to habits_add_game. */
        Record record;
        unsigned index;
        Line better, worse;
    } worst;
} Habit;

/* A zero-initialised Habits has no games. */
typedef struct {
    Habit all[MOVE_KINDS * MOVE_KINDS];
} Habits;

/* Evaluates a game, and adds the mistakes that `player` made from move `first` on. Fails only for
 * lack of memory. */
ub_status habits_add_game(Habits *habits, const Coach *coach, const Record *record, uint32_t number,
                          unsigned player, unsigned first);

/* Sorts the habits by missed wins, and then by points lost. No game can be added afterwards. */
void habits_sort(Habits *habits);

/* "It chose to rest where it was better to attack, 12 times, which cost about 48 points." */
void write_habit(const Habit *habit, Text *text);

/* Describes the habit's costliest move, and why another was better. */
void write_worst_case(const Habit *habit, const Coach *coach, Text *text);
