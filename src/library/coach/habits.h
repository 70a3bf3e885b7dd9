/* What a player keeps getting wrong over several games: their mistakes, added up by theme. */
#pragma once

#include "coach/evaluation.h"
#include "coach/headline.h"

/* One mistake. */
typedef struct {
    bool missed_win;
    float points;
    uint32_t number; /* The game's number, as passed to habits_add_game. */
    Record record;
    unsigned index;
    Line better, worse;
    Headline headline;
} HabitCase;

typedef struct {
    Theme theme;
    unsigned count;
    unsigned missed_wins; /* How many of those moves missed a forced win. */
    float points;         /* The points that those moves lost in total. */
    HabitCase worst;
} Habit;

/* A zero-initialised Habits has no games. */
typedef struct {
    Habit all[THEMES];
} Habits;

/* Evaluates a game, and adds the mistakes that `player` made from move `first` on. Fails only for
 * lack of memory. */
ub_status habits_add_game(Habits *habits, const Coach *coach, const Record *record, uint32_t number,
                          unsigned player, unsigned first);

/* Sorts the habits by missed wins, and then by points lost. No game can be added afterwards. */
void habits_sort(Habits *habits);

/* The habit with the most mistakes, or null if there were none. */
const Habit *commonest_habit(const Habits *habits);

/* "Running out of strength: 12 mistakes, about 48 points lost." */
void write_habit(const Habit *habit, Text *text);

/* The week of the habit's costliest move. */
static inline unsigned worst_week(const Habit *habit) {
    return (habit->worst.record.start.ply + habit->worst.index) / PLAYERS + 1;
}

/* Gives the reason why another move was better than the habit's costliest. */
void write_worst_reason(const Habit *habit, const Coach *coach, Text *text);
