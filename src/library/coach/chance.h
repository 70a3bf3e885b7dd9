/* From a lead in points to a chance of winning, for the players at hand. */
#pragma once

#include "coach/evaluation.h"

/* What a level's moves do to its lead, in points of the standard game. */
typedef struct {
    float slip;    /* Lost with each move, on average. */
    float scatter; /* The variance that each move adds. */
} Form;

/* Of any level, from those that `bench_calibration fit` found for the whole ones. */
Form form_of(Level level);

/* Mob a's chance at the start of a game, and after each move. */
typedef struct {
    Level levels[PLAYERS];
    float values[MAX_PLIES + 1];
} Chances;

void fill_chances(const Record *record, const Evaluation *evaluation, const Form forms[PLAYERS],
                  Chances *chances);

/* A player who is no computer counts as the level that they play evenly with. If that is none, they
 * count as their rival does, or else as the default level. */
Chances chances_in(const Record *record, const Evaluation *evaluation,
                   const Level even_levels[PLAYERS]);

static inline float chance_for(const Chances *chances, unsigned player, unsigned count) {
    return player == 0 ? chances->values[count] : 1 - chances->values[count];
}
