/* Elo ratings with 95% intervals, and the sequential test. docs/arena.md gives the methods. */
#pragma once

#include "rating/tally.h"

typedef struct {
    double elo;
    double margin;
} Rating;

/* Rates the given bots, whose ratings then average 0. `ratings` is in the order of `bots`. */
ub_status fit_ratings(const Tally *tally, const unsigned *bots, unsigned count, Rating *ratings);

/* The log-likelihood ratio for "the first bot is `elo` stronger" against "they are equal". */
double sprt_evidence(const uint32_t pairs[3], double elo);

/* Decides from the log-likelihood ratio, with a 5% risk of each kind of error. */
Decision sprt_decision(double evidence);
