/* The ratings are the most probable strengths in a Bradley-Terry model, found by Newton's method.
 * Strengths here are in log-odds. */
#include "rating/ratings.h"

#include "support/interval.h"
#include <float.h>
#include <math.h>
#include <stdlib.h>

static const double elo_per_log_odds = 173.7177927613;

/* The prior: before any game, a rating is assumed to be within about this much of the average. It
 * keeps the rating of a bot that wins everything finite, and hardly moves the others. */
static const double prior_elo = 700;

/* With few games, measure_dispersion is unreliable, so its result is pulled towards 1. This is the
 * weight of that pull, as a variance. One pair of games between equal bots has 0.5. */
static const double assumed_variance = 2;

typedef struct {
    const Tally *tally;
    const unsigned *bots;
    unsigned count;
    double strengths[MAX_BOTS];
    double factor[MAX_BOTS][MAX_BOTS]; /* The information matrix, and then its Cholesky factor. */
} Fit;

static double prior_precision(void) {
    return pow(elo_per_log_odds / prior_elo, 2);
}

static double expected(const Fit *fit, unsigned i, unsigned j) {
    return 1 / (1 + exp(fit->strengths[j] - fit->strengths[i]));
}

static void factorise(Fit *fit) {
    for (unsigned i = 0; i < fit->count; i++) {
        for (unsigned j = 0; j <= i; j++) {
            double sum = fit->factor[i][j];
            for (unsigned k = 0; k < j; k++) {
                sum -= fit->factor[i][k] * fit->factor[j][k];
            }
            fit->factor[i][j] = i == j ? sqrt(sum) : sum / fit->factor[j][j];
        }
    }
}

static void weigh_information(Fit *fit) {
    for (unsigned i = 0; i < fit->count; i++) {
        double total = prior_precision();
        for (unsigned j = 0; j < fit->count; j++) {
            double games = tally_games_between(fit->tally, fit->bots[i], fit->bots[j]);
            double information = games * expected(fit, i, j) * expected(fit, j, i);
            fit->factor[i][j] = -information;
            total += information;
        }
        fit->factor[i][i] = total;
    }
    factorise(fit);
}

/* Multiplies a vector by the inverse of the information matrix. */
static void solve(const Fit *fit, double *vector) {
    for (unsigned i = 0; i < fit->count; i++) {
        for (unsigned k = 0; k < i; k++) {
            vector[i] -= fit->factor[i][k] * vector[k];
        }
        vector[i] /= fit->factor[i][i];
    }
    for (unsigned i = fit->count; i-- > 0;) {
        for (unsigned k = i + 1; k < fit->count; k++) {
            vector[i] -= fit->factor[k][i] * vector[k];
        }
        vector[i] /= fit->factor[i][i];
    }
}

/* Takes one step of Newton's method, capped so that it cannot overshoot. Returns its size before
 * the cap. */
static double improve(Fit *fit) {
    double step[MAX_BOTS] = {0};
    for (unsigned i = 0; i < fit->count; i++) {
        step[i] = -prior_precision() * fit->strengths[i];
        for (unsigned j = 0; j < fit->count; j++) {
            step[i] +=
                tally_versus(fit->tally, fit->bots[i], fit->bots[j])->wins -
                tally_games_between(fit->tally, fit->bots[i], fit->bots[j]) * expected(fit, i, j);
        }
    }
    weigh_information(fit);
    solve(fit, step);
    double size = 0;
    for (unsigned i = 0; i < fit->count; i++) {
        size = fmax(size, fabs(step[i]));
    }
    for (unsigned i = 0; i < fit->count; i++) {
        fit->strengths[i] += step[i] / fmax(size, 1);
    }
    return size;
}

/* The two games of a pair share a deal, so they are not independent. The dispersion is the real
 * variance of the pairs' scores, divided by what it would be for independent games. It is measured
 * for each bot, weighted by how much each pairing affects its rating. One figure for all would
 * mislead: two copies of one bot always score 1-1, which says nothing about the other bots. */
static double measure_dispersion(const Fit *fit, const double *influence) {
    double observed = 0;
    double independent = 0;
    double pairs = 0;
    double most_weight = DBL_MIN;
    for (unsigned i = 0; i < fit->count; i++) {
        for (unsigned j = 0; j < i; j++) {
            const Versus *versus = tally_versus(fit->tally, fit->bots[i], fit->bots[j]);
            double chance = expected(fit, i, j);
            double weight = pow(influence[i] - influence[j], 2);
            for (unsigned wins = 0; wins <= 2; wins++) {
                observed += weight * versus->pairs[wins] * pow(wins - 2 * chance, 2);
                independent += weight * versus->pairs[wins] * 2 * chance * (1 - chance);
                pairs += versus->pairs[wins];
            }
            most_weight = fmax(most_weight, weight);
        }
    }
    /* The ratings were fitted to these same games, which hides part of their variance. */
    double unfitted = fmax(0, 1 - (fit->count - 1) / fmax(pairs, 1));
    double assumed = assumed_variance * most_weight;
    return (observed + assumed) / (independent * unfitted + assumed);
}

/* The standard error of a bot's distance from the average. The dispersion scales only the part that
 * comes from the games, and not the part from the prior. */
static double standard_error(const Fit *fit, unsigned bot) {
    double influence[MAX_BOTS] = {0};
    for (unsigned i = 0; i < fit->count; i++) {
        influence[i] = (i == bot) - 1.0 / fit->count;
    }
    solve(fit, influence);
    double from_prior = 0;
    for (unsigned i = 0; i < fit->count; i++) {
        from_prior += prior_precision() * influence[i] * influence[i];
    }
    double from_games = fmax(influence[bot] - from_prior, 0);
    return sqrt(from_prior + from_games * measure_dispersion(fit, influence));
}

ub_status fit_ratings(const Tally *tally, const unsigned *bots, unsigned count, Rating *ratings) {
    Fit *fit = calloc(1, sizeof *fit);
    if (!fit) {
        return UB_NO_MEMORY;
    }
    fit->tally = tally;
    fit->bots = bots;
    fit->count = count;
    for (unsigned steps = 0; steps < 200 && improve(fit) > 1e-9; steps++) {
    }
    weigh_information(fit);
    for (unsigned i = 0; i < count; i++) {
        ratings[i] = (Rating){elo_per_log_odds * fit->strengths[i],
                              Z_95 * elo_per_log_odds * standard_error(fit, i)};
    }
    free(fit);
    return UB_OK;
}

/* This is the normal approximation, on the pairs' scores. Each of the three results is counted once
 * more than it happened. Otherwise identical results would give a variance of 0 to divide by. */
double sprt_evidence(const uint32_t pairs[3], double elo) {
    double played = (double)pairs[0] + pairs[1] + pairs[2];
    double mean = (0.5 * (pairs[1] + 1.0) + pairs[2] + 1) / (played + 3);
    double variance = (0.25 * (pairs[1] + 1.0) + pairs[2] + 1) / (played + 3) - mean * mean;
    double stronger = 1 / (1 + exp(-elo / elo_per_log_odds));
    return played * (stronger - 0.5) * (2 * mean - 0.5 - stronger) / (2 * variance);
}

Decision sprt_decision(double evidence) {
    double bound = log(0.95 / 0.05);
    return evidence >= bound ? ACCEPTED : evidence <= -bound ? REJECTED : UNDECIDED;
}
