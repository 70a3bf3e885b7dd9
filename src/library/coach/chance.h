/* Converts a lead in points into a chance of winning, which depends on how well both sides play. */
#pragma once

#include "coach/evaluation.h"

/* How far a level's moves fall short of the best ones, in points of the standard game. */
typedef struct {
    float mean_loss; /* The points that a move loses on average. */
    float variance;  /* The variance that each move adds. */
    /* These two correct the curve's shape. A game uses the smaller of its two players' values. */
    float steadiness; /* Points added to any lead, since strong players hold even a small one. */
    /* With d the lead in standard deviations, this times d squared is added to the log-odds.
     * Without it, large leads between weak players would be rated too low. */
    float large_lead_bonus;
} ErrorModel;

/* The model that lies `share` of the way from one to another. */
ErrorModel error_model_between(const ErrorModel *from, const ErrorModel *to, float share);

/* Interpolates between the models that `bench_calibration fit` found for the whole levels. */
ErrorModel error_model_of(Level level);

/* Mob a's chance at the start of a game, and after each move. */
typedef struct {
    Level levels[PLAYERS];
    float values[MAX_PLIES + 1];
} Chances;

void fill_chances(const Record *record, const Evaluation *evaluation,
                  const ErrorModel models[PLAYERS], Chances *chances);

/* Works out the chances in a game. A computer counts as its own level, and anyone else as their
 * entry in `even_levels`, the level that gives them an even game. If that is unknown they count as
 * their rival's level, or else as the default level. */
Chances chances_in(const Record *record, const Evaluation *evaluation,
                   const Level even_levels[PLAYERS]);

static inline float chance_for(const Chances *chances, unsigned player, unsigned count) {
    return player == 0 ? chances->values[count] : 1 - chances->values[count];
}
