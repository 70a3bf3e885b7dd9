/* What a player keeps getting wrong over several games: the kind of move that they chose, and the
 * kind that was better. */
#pragma once

#include "coach/evaluation.h"

typedef struct {
    MoveKind chosen, better;
    unsigned count;
    unsigned missed_wins; /* How many of those moves missed a forced win. */
    float points;         /* Lost in all. */
    struct {
        bool missed_win;
        float points;
        uint32_t number; /* The caller's, for the game. */
        Record record;
        unsigned index;
        Line better, worse;
    } worst;
} Habit;

/* A zeroed one has seen no games. */
typedef struct {
    Habit all[MOVE_KINDS * MOVE_KINDS];
} Habits;

/* Weighs a player's moves, from move `first` of the record on. Fails only for lack of memory. */
ub_status habits_add_game(Habits *habits, const Coach *coach, const Record *record, uint32_t number,
                          unsigned player, unsigned first);

/* Puts those that missed most wins first, and then the costliest. No game can be added afterwards.
 */
void habits_sort(Habits *habits);

/* "It chose to rest where it was better to attack, 12 times, for about 48 points in all." */
void write_habit(const Habit *habit, Text *text);

/* The costliest case of it, and the reason. */
void write_worst_case(const Habit *habit, const Coach *coach, Text *text);
